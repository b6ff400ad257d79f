title: How long does it take to enter a module with both a coffeemaker and a fire extinguisher?
expansions: [coffeemaker, fire extinguishers]
ruling:
  answer: >
    One time. The coffee replaces the usual step, and the extinguisher's delay comes on top.
  rules: [extinguisher.last, coffeemaker.step, extinguisher.step]
clinic:
  A1: psychiatry hub, coffeemaker, fire extinguisher
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  outside: [nurse]
play:
  - move nurse to A1
expect: {time: 1}
