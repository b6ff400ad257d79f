title: Does a dish pay for a surgeon's patient?
expansions: [surgeon, satellite tv]
ruling:
  answer: >
    No. Operating rooms are expressly left out. The surgeon needs no nurse for a yellow patient, though.
  rules: [fee.dish, surgeon.nurses]
step: business
clinic:
  A1: psychiatry hub
  B1: operating room
  B1.1: satellite dish
people:
  B1: [surgeon, yellow patient]
expect: {income: 12}
