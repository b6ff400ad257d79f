title: Does a satellite dish or helipad fill a place on an Urban Design card?
expansions: [urban design, satellite tv]
ruling:
  answer: >
    No. Only modules and pillars do.
  rules: [urban-design.card]
round: 6
step: end
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  A1.1: satellite dish
card: {heights: ["2 1 . .", ". . . .", ". . . ."], met: 10, missed: -5}
expect: {card_met: false}
