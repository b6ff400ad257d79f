title: Does a janitor in a restroom still reduce the conveyor fee?
expansions: [janitors, inside the clinic]
ruling:
  answer: >
    Yes. It is enough to have one.
  rules: [effects-from-restroom, janitors.saving]
  otherwise:
    off: {expenses: 12}
clinic:
  A1: psychiatry hub, conveyor
  B1: treatment room
  B2: supply room
  C1: restroom
people:
  A1: [janitor]
  C1: [off-duty secretary]
play:
  - move janitor to C1
# Wage 1, upkeep 3 and 6 for the dirty restroom; the fee would be 2.
expect: {expenses: 10}
