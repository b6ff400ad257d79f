title: Can a displeased pop star take my popularity below 0?
expansions: [cosmetic surgery]
ruling:
  answer: >
    No, that loss stops at 0.
  rules: [cosmetic.popularity, cosmetic.cube]
step: business
popularity: 2
clinic:
  A1: operating room
people:
  A1: [plastic surgeon, red pop star]
deal: {patients: [white]}
play:
  - take star popularity in A1
expect: {popularity: 0}
