title: May I build a bed in the room where my workaholic doctor is?
expansions: [beds, workaholic doctors]
ruling:
  answer: >
    No.
  rules: [beds.build]
  refused: beds.build
step: actions
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [workaholic doctor]
play:
  - action build
  - build bed in B1
