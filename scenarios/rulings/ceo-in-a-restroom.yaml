title: Is upkeep still waived while the CEO is in a restroom?
expansions: [ceo, inside the clinic]
ruling:
  answer: >
    Yes. It is enough to have a CEO; the effect needs no particular place.
  rules: [effects-from-restroom, ceo.upkeep]
  otherwise:
    off: {expenses: 15}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: restroom
people:
  B2: [ceo]
  C1: [off-duty secretary]
play:
  - move ceo to C1
# The wage of 6; upkeep would be 3 and 6 for the dirty restroom.
expect: {expenses: 6}
