title: Does an obese patient panic?
expansions: [events, obesity institute]
ruling:
  answer: >
    Yes. They came through a service's pre-admissions, and can go back there, where they earn nothing.
  rules: [events.panic, in-the-clinic]
step: actions
events: {1: patients panic}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  A1: [psychiatry obese patient]
expect: {'count("obese patient", at="pre-admissions")': 1, popularity: 0}
