title: Does a dish pay for each of a workaholic's four patients?
expansions: [workaholic doctors, satellite tv]
ruling:
  answer: >
    Yes, it pays for each patient treated in the room.
  rules: [fee.dish, workaholic.white]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  B1.1: satellite dish
entrances: [B1 north]
people:
  A1: [workaholic doctor]
  pre-admissions: [4 white psychiatry patients]
play:
  - move workaholic doctor to B1
  - move 4 white psychiatry patients to B1
expect: {income: 44}
