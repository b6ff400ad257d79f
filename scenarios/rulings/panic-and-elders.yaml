title: Does Patients Panic send an elder back?
expansions: [events, hospice]
ruling:
  answer: >
    No. Elders, babies and stars have no pre-admissions to return to.
  rules: [events.panic-exempt, events.panic]
  otherwise:
    go-back: {'count("elder", at="B1")': 0}
step: actions
events: {1: patients panic}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [elder]
expect: {'count("elder", at="B1")': 1}
