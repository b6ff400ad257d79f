title: Do pillars count toward an Urban Design card?
expansions: [urban design, pillars]
ruling:
  answer: >
    Yes, exactly like modules.
  rules: [urban-design.card, pillars.build]
round: 6
step: end
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  A1.1: pillar
card: {heights: ["2 1 . .", ". . . .", ". . . ."], met: 10, missed: -5}
expect: {card_met: true}
