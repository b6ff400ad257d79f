title: Can a doctor treat an elder who is alone in a treatment room?
expansions: [hospice]
ruling:
  answer: >
    No. Only nurses treat elders, whether or not a doctor is there.
  rules: [hospice.alone]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [red doctor, elder]
expect: {income: 0}
