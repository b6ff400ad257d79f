title: Can a workaholic doctor treat an elder?
expansions: [workaholic doctors, hospice]
ruling:
  answer: >
    No, no doctor can.
  rules: [hospice.alone, workaholic.rooms]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [workaholic doctor, elder]
expect: {income: 0}
