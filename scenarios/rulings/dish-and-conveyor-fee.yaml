title: Does a satellite dish raise the conveyor fee?
expansions: [janitors, satellite tv]
ruling:
  answer: >
    Yes. The book's example goes by the highest component, not the highest module.
  rules: [janitors.roof-counts, janitors.fee]
  otherwise:
    modules-only: {expenses: 7}
step: business
clinic:
  A1: psychiatry hub, conveyor
  B1: treatment room
  B2: supply room
  B1.1: supply room
  B1.2: satellite dish
# Upkeep 4, and a fee of floor 2 + one building + 1.
expect: {expenses: 8}
