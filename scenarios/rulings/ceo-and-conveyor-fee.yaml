title: Does a CEO waive the conveyor fee?
expansions: [ceo, janitors]
ruling:
  answer: >
    No. It is an expense of its own, with janitors to reduce it, and the CEO skips only upkeep.
  rules: [conveyor-fee, ceo.upkeep, janitors.fee]
  otherwise:
    upkeep: {expenses: 6}
step: business
clinic:
  A1: psychiatry hub, conveyor
  B1: treatment room
  B2: supply room
  B1.1: supply room
  B1.2: laboratory
people:
  B2: [ceo]
# The CEO's $6, and a fee of 2 + 1 + 1.
expect: {expenses: 10}
