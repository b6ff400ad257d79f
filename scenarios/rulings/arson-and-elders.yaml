title: Does an elder die in Arson?
expansions: [events, hospice]
ruling:
  answer: >
    Yes, like any patient in the room, though no car leaves.
  rules: [arson-penalty, events.arson]
  otherwise:
    flat: {popularity: -5, count("car"): 1}
step: actions
events: {1: arson}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [elder]
  A1: [nurse]
expect: {popularity: -5, count("car"): 1}
