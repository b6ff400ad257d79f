title: How long does an elder take to walk to a room three steps from the entrance?
expansions: [hospice, stretcher bearers]
ruling:
  answer: >
    Eight time: 2 to reach the entrance, and 2 for each step.
  rules: [hospice.step, hospice.to-entrance]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [D1 east]
people:
  hospice: [elder]
  outside: [stretcher team]
play:
  - move elder from hospice to B1
expect: {time: 8}
