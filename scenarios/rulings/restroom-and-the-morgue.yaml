title: Does a patient who dies in a restroom go to the morgue?
expansions: [inside the clinic, morgue]
ruling:
  answer: >
    Yes. Patients worsen there as anywhere, and it happens in Admin.
  rules: [morgue.payment, inside.return]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: restroom
  C2: morgue
people:
  B1: [red patient]
  C1: [off-duty doctor]
play:
  - move red patient to C1
expect: {bodies: 1, popularity: 0}
