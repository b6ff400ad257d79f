title: Does a displeased pop star really make popularity cheaper?
expansions: [cosmetic surgery]
ruling:
  answer: >
    Yes. It looks like a misprint, since a miss then never hurts, but the text and the diagram agree: $2
    after a miss, $4 after a match.
  rules: [star-rates, cosmetic.miss-price]
  otherwise:
    swapped: refused
step: business
popularity: 10
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C2: operating room
people:
  B1: [2 orange doctors, 2 orange patients]
  A1: [2 nurses]
  C2: [plastic surgeon, red pop star]
  vip parking: [white pop star, yellow pop star, orange pop star]
deal: {patients: [white]}
play:
  - take star rate in C2
  - buy 18 popularity
# Income 40 + 16, wages 6 + 2 + 8, upkeep 4: $36 is left, for 18 at $2 or only 9 at $4.
expect: {popularity: 28}
