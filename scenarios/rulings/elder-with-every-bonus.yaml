title: Which bonuses does an elder pay?
expansions: [hospice, satellite tv, fire extinguishers]
ruling:
  answer: >
    Gardens, adjacent extinguishers and a dish all count.
  rules: [fee.elder, fee.dish, fee.extinguisher]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room, fire extinguisher
  C1: garden
  B1.1: satellite dish
people:
  B1: [nurse, elder]
# 10 + 2 + 3 + 3.
expect: {income: 18}
