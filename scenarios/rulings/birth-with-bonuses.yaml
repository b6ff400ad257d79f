title: Do gardens and dishes add to a birth in Obstetrics?
expansions: [obstetrics, satellite tv]
ruling:
  answer: >
    Yes, unlike a gynecologist's.
  rules: [fee.birth, fee.dish]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: garden
  B1.1: satellite dish
people:
  B1: [2 yellow doctors, nurse, pregnant woman]
expect: {income: 15}
