title: What if pre-admissions has room for only one of the two patients who panic?
expansions: [events, beds]
ruling:
  answer: >
    Only that one goes back.
  rules: [events.panic, capacity.pre-admissions]
step: actions
events: {1: patients panic}
clinic:
  A1: psychiatry hub
  B1: treatment room, bed
  B2: supply room
people:
  B1: [3 white patients]
  pre-admissions: [3 white psychiatry patients]
expect: {'count("patient", at="B1")': 2}
