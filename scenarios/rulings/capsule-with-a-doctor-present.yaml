title: Can a nurse use a capsule while the room's doctor is busy with another patient?
expansions: [pharmacy, beds]
ruling:
  answer: >
    No. Any doctor in the room rules out capsules, however many beds it has.
  rules: [pharmacy.dose, beds.capacity]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room, bed
  B2: supply room
people:
  B1: [white doctor, nurse, white capsule, 2 white patients]
expect: {income: 8, count("capsule"): 1}
