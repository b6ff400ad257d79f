title: Does a dish pay for a patient treated with a capsule?
expansions: [pharmacy, satellite tv]
ruling:
  answer: >
    Yes. It pays for every patient treated in the treatment room.
  rules: [fee.dish, pharmacy.dose]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  B1.1: satellite dish
people:
  B1: [2 nurses, yellow capsule, orange patient]
expect: {income: 23}
