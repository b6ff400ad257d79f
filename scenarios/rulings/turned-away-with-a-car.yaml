title: Does a patient turned away from the emergency room take a car along?
expansions: [new special modules]
ruling:
  answer: >
    Yes, like anyone who leaves.
  rules: [emergency-room.car, emergency-room.overflow]
  otherwise:
    stays: {'count("car")': 2, popularity: -1}
step: business
clinic:
  A1: emergency room
people:
  A1: [nurse, white psychiatry patient]
# Only the nurse's car is left.
expect: {count("car"): 1, popularity: -1}
