title: Do patients who panic count toward a virus?
expansions: [events, the virus]
ruling:
  answer: >
    Yes. Contagion counts whoever is in pre-admissions just before Move.
  rules: [virus.crowd, events.panic]
step: actions
events: {1: patients panic}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [2 white patients]
  pre-admissions: [white psychiatry patient]
expect: {count("orange patient"): 3}
