title: Can one stretcher team carry two patients in a round?
expansions: [stretcher bearers]
ruling:
  answer: >
    No. It goes back outside only in Admin, so the second patient walks: 1 + 3 time here.
  rules: [stretcher-trips, stretcher.divisor]
  refused: move.once
  otherwise:
    any-number: {time: 2}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [D1 east]
people:
  pre-admissions: [2 white psychiatry patients]
  outside: [stretcher team]
play:
  - move 2 white psychiatry patients to B1 by stretcher
