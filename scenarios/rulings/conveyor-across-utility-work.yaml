title: Can an elder ride a conveyor across utility work?
expansions: [underground utility work, hospice]
ruling:
  answer: >
    Yes. Conveyors cross it, and take an elder no time either.
  rules: [utility-work, time.conveyor]
clinic:
  A1: psychiatry hub
  B1: treatment room, conveyor
  B2: supply room
  C1: utility work
  D1: supply room, conveyor
entrances: [D1 east]
people:
  hospice: [elder]
play:
  - move elder to B1
# 2 to the entrance, 2 into D1, 0 to B1.
expect: {time: 4}
