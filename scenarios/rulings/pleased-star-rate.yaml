title: Is the $4 rate after a pleased pop star ever worth taking?
expansions: [cosmetic surgery]
ruling:
  answer: >
    Not as printed: it is dearer than the usual price, and costs you the 5 popularity too. It only becomes a
    reward if the two rates were swapped by mistake.
  rules: [star-rates, cosmetic.match-price, cosmetic.popularity]
  otherwise:
    swapped: {popularity: 19, money: 33}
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
deal: {patients: [red]}
play:
  - take star rate in C2
  - buy 9 popularity
# $36 of income is left. Nine cost all of it at $4, or half at $2.
expect: {popularity: 19, money: 15}
