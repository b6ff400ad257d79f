title: Must a stretcher team go around utility work?
expansions: [stretcher bearers, underground utility work]
ruling:
  answer: >
    Yes, like anyone. The longer way is then divided by 3.
  rules: [utility-work, stretcher.divisor]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: utility work
  C2: utility work
entrances: [D1 east]
people:
  pre-admissions: [white psychiatry patient]
  outside: [stretcher team]
play:
  - move white psychiatry patient to B1 by stretcher
# D1, D2, D3, C3, B3, B2, B1: seven steps.
expect: {time: 2}
