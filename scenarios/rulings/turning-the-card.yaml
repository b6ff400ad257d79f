title: May I turn my Urban Design card to fit what I built?
expansions: [urban design]
ruling:
  answer: >
    No. Nothing permits it, so the card is read as printed.
  rules: [card-placement, urban-design.card]
  otherwise:
    shifted: {card_met: false}
    turned: {card_met: true}
round: 6
step: end
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
card: {heights: ["1 . . .", "1 1 . .", ". . . ."], met: 10, missed: -5}
expect: {card_met: false}
