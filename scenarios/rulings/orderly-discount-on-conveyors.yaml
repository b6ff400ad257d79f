title: Does an orderly reduce the conveyor fee?
expansions: [janitors]
ruling:
  answer: >
    No, only janitors do. It is not upkeep.
  rules: [conveyor-fee, discount.orderly]
  otherwise:
    upkeep: {expenses: 1}
step: business
clinic:
  A1: supply room, conveyor
people:
  A1: [orderly]
# Wage 1, upkeep 1 wiped out, and a fee of 1: no building treats patients.
expect: {expenses: 2}
