title: How long does an elder take to enter a module with a coffeemaker?
expansions: [hospice, coffeemaker]
ruling:
  answer: >
    No time. The coffeemaker sets the step to 0, whoever takes it.
  rules: [coffee-for-the-slow, coffeemaker.step, hospice.step]
  otherwise:
    one-less: {time: 3}
    no-effect: {time: 4}
clinic:
  A1: psychiatry hub
  B1: treatment room, coffeemaker
  B2: supply room
entrances: [B1 north]
people:
  hospice: [elder]
play:
  - move elder from hospice to B1
# 2 to reach the entrance, then 0, 1 or 2.
expect: {time: 2}
