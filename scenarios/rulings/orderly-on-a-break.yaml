title: Does an orderly in the cafeteria still cut my costs?
expansions: [amenities]
ruling:
  answer: >
    No, but they earn $6 and are paid as usual.
  rules: [amenities.break, discount.orderly]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  B2: [orderly]
play:
  - move orderly to cafeteria
# Wage 1 and upkeep 3; 15 - 4 + 6.
expect: {expenses: 4, money: 17}
