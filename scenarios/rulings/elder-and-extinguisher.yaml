title: Is an extinguisher's delay doubled for an elder?
expansions: [hospice, fire extinguishers]
ruling:
  answer: >
    No. It adds 1 to the elder's 2.
  rules: [extinguisher.last, hospice.step]
clinic:
  A1: psychiatry hub
  B1: treatment room, fire extinguisher
  B2: supply room
entrances: [B1 north]
people:
  hospice: [elder]
play:
  - move elder to B1
# 2 to the entrance, then 2 + 1.
expect: {time: 5}
