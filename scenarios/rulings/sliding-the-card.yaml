title: Does the right shape in another part of the board meet an Urban Design card?
expansions: [urban design]
ruling:
  answer: >
    No. The card shows positions, not only a shape.
  rules: [card-placement, urban-design.card]
  otherwise:
    shifted: {card_met: true}
    turned: {card_met: true}
round: 6
step: end
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
card: {heights: [". . 1 1", ". . . 1", ". . . ."], met: 10, missed: -5}
expect: {card_met: false}
