title: Does a pop star's rate override Costly Popularity?
expansions: [cosmetic surgery, events]
ruling:
  answer: >
    Yes. A rate that the player chose replaces the event's.
  rules: [competing-popularity-prices, cosmetic.miss-price, events.costly]
  otherwise:
    event-wins: {money: 18}
    add: {money: 19}
step: business
events: {1: costly popularity}
clinic:
  A1: operating room
people:
  A1: [plastic surgeon, red pop star]
  vip parking: [white pop star, yellow pop star, orange pop star]
deal: {patients: [white]}
play:
  - take star rate in A1
  - buy 1 popularity
# 15 + 16 - 8 - 1 = 22, less 2, 4 or 3.
expect: {money: 20}
