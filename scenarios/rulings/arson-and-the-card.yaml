title: Does a burnt room still count for my Urban Design card?
expansions: [events, urban design]
ruling:
  answer: >
    No. The card is judged at the end, and the gap must be built up again.
  rules: [arson-above, urban-design.card]
  otherwise:
    collapse: {card_met: false}
round: 6
step: actions
events: {6: arson}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  B1.1: supply room
card: {heights: ["1 2 . .", ". . . .", ". . . ."], met: 10, missed: -5}
expect: {card_met: false}
