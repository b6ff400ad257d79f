title: May a nurse stay in the room where the gynecologist works?
expansions: [gynecologists, pharmacy]
ruling:
  answer: >
    No. The examination takes place with no nurse present, so one cannot bring a capsule either.
  rules: [gynecologists.alone]
  refused: capacity
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: supply room
people:
  B1: [gynecologist, white patient]
  A1: [nurse]
play:
  - move nurse to B1
