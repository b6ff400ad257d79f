title: Can I avoid a virus by moving patients out of pre-admissions?
expansions: [the virus, stretcher bearers]
ruling:
  answer: >
    Not in that round. Contagion comes before Move, and the virus follows the service into the clinic.
  rules: [virus.crowd, virus.levels]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  pre-admissions: [3 white psychiatry patients]
  outside: [stretcher team]
play:
  - move white psychiatry patient to B1 by stretcher
expect: {count("orange patient"): 3}
