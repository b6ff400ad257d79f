title: Can two nurses with capsules deliver a baby?
expansions: [pharmacy, obstetrics]
ruling:
  answer: >
    Yes. With no doctor in the room, a white and a yellow capsule stand in for the two doctors.
  rules: [pharmacy.births, fee.birth]
  otherwise:
    no: {income: 0, popularity: -2}
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [2 nurses, white capsule, yellow capsule, pregnant woman]
expect: {income: 10, popularity: 0}
