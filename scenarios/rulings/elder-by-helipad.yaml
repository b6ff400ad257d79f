title: May an elder take the helipad when it is the shorter way?
expansions: [hospice]
ruling:
  answer: >
    No, elders always use an entrance.
  rules: [hospice.step, time.from-helipad]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  B1.1: helipad
entrances: [A1 west]
people:
  hospice: [elder]
play:
  - move elder to B1
# 2 to the entrance, and two steps at 2.
expect: {time: 6}
