title: Does an orderly who treats a baby also reduce upkeep?
expansions: [pediatrics]
ruling:
  answer: >
    No. Only an orderly in a supply room does.
  rules: [discount.orderly, fee.baby]
step: business
clinic:
  D1: pediatrics hub
  D2: pediatric treatment room
  D3: supply room
people:
  D2: [baby, nurse, orderly]
# Wages 2 and upkeep 3.
expect: {income: 17, expenses: 5}
