title: Is a red patient a "critical patient", who may not go to a restroom?
expansions: [inside the clinic]
ruling:
  answer: >
    No. The others on that list are pieces from other boxes, so we take this to be one too.
  rules: [inside.critical, inside.paired, inside.pairs]
  otherwise:
    red-patients: {encounters: 0}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: restroom
people:
  B1: [red patient]
  C1: [off-duty secretary]
play:
  - move red patient to C1
expect: {encounters: 1}
