title: How many nurses do a red and an orange doctor need for a birth?
expansions: [obstetrics]
ruling:
  answer: >
    Four, to bring one down to white and the other to yellow. Three are too few.
  rules: [fee.birth, nurses]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [red doctor, orange doctor, 3 nurses, pregnant woman]
expect: {income: 0, popularity: -2}
