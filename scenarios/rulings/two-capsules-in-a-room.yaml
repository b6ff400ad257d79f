title: Can two nurses each use a capsule in one treatment room?
expansions: [pharmacy]
ruling:
  answer: >
    Yes. A nurse with a capsule only acts as a doctor, so does not block the other.
  rules: [capsules-in-a-room, pharmacy.dose]
  otherwise:
    one: {income: 8}
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [2 nurses, 2 white capsules, 2 white patients]
expect: {income: 16}
