title: Do gardens and dishes add to the gynecologist's fees?
expansions: [gynecologists, satellite tv]
ruling:
  answer: >
    No. Other expansions say so when bonuses apply, and this one does not.
  rules: [gynecologist-bonuses, fee.pill]
  otherwise:
    apply: {income: 17}
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  B1.1: supply room
  B1.2: satellite dish
  C1: garden
people:
  B1: [gynecologist, white patient]
# 12, or 12 + 2 + 3.
expect: {income: 12}
