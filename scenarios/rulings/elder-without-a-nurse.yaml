title: "Any number of nurses can treat an elder: does that include none?"
expansions: [hospice]
ruling:
  answer: >
    No. Somebody has to give the treatment.
  rules: [elder-nurses, hospice.alone]
  otherwise:
    none: {income: 10}
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [elder]
expect: {income: 0}
