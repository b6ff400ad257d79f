title: Does coffee count before or after a stretcher's time is divided?
expansions: [stretcher bearers, coffeemaker]
ruling:
  answer: >
    Before. The division applies to the time that the whole trip took.
  rules: [stretcher.divisor, coffeemaker.step]
clinic:
  A1: psychiatry hub
  B1: treatment room, coffeemaker
  B2: supply room
entrances: [D1 east]
people:
  pre-admissions: [white psychiatry patient]
  outside: [stretcher team]
play:
  - move white psychiatry patient to B1 by stretcher
# (1 + 1 + 0) divided by 3, rounded down.
expect: {time: 0}
