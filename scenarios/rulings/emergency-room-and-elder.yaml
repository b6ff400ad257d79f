title: Does a patient sent on from the emergency room stop an elder's treatment?
expansions: [new special modules, hospice]
ruling:
  answer: >
    Yes, if they arrive first, as we play it: the elder is no longer alone.
  rules: [elder-roommate, hospice.alone, emergency-room]
  otherwise:
    in-turn: {income: 4}
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: emergency room
people:
  C1: [nurse, yellow cardiology patient]
  B1: [nurse, elder]
expect: {income: 4}
