title: Can I buy a capsule and hire a janitor in one action?
expansions: [pharmacy, janitors]
ruling:
  answer: >
    No. Both take the place of the doctor.
  rules: [hire.slots, pharmacy.buy]
  refused: hire.slots
step: actions
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
pharmacy: [white]
play:
  - action hire
  - buy white capsule for A1
  - hire janitor
