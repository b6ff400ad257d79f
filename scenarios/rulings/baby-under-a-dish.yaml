title: Does a satellite dish pay for a baby?
expansions: [pediatrics, satellite tv]
ruling:
  answer: >
    Yes. The usual modifiers apply to a baby's fee, and we count the dish among them.
  rules: [pediatrics.room, fee.baby, fee.dish]
  otherwise:
    fully: {income: 22}
step: business
clinic:
  D1: pediatrics hub
  D2: pediatric treatment room
  D3: supply room
  D2.1: satellite dish
  C2: garden
people:
  D2: [baby, nurse, orderly]
# 17 + 3 + 2.
expect: {income: 22}
