title: Can an orderly who was in the restroom clean it?
expansions: [inside the clinic]
ruling:
  answer: >
    No, it takes one in a supply room. The restroom costs $6, and the orderly gives no discount either.
  rules: [inside.dirty, time.cleaning]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C2: restroom
people:
  B2: [orderly]
  C2: [off-duty secretary]
play:
  - move orderly to C2
# Wage 1, upkeep 3 + 6.
expect: {expenses: 10, time: 2}
