title: Can the gynecologist wait in a treatment room that has only one supply room?
expansions: [gynecologists]
ruling:
  answer: >
    No. They enter only a room with two.
  rules: [gynecologists.supply-rooms]
  refused: gynecologists.alone
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  outside: [gynecologist]
play:
  - move gynecologist to B1
