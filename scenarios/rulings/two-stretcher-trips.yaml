title: Are two stretcher trips rounded down one by one, or added up first?
expansions: [stretcher bearers]
ruling:
  answer: >
    One by one, as each patient is unloaded. Two trips of two steps are free.
  rules: [stretcher.divisor]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  pre-admissions: [2 white psychiatry patients]
  outside: [2 stretcher teams]
play:
  - move 2 white psychiatry patients to B1 by stretcher
expect: {time: 0}
