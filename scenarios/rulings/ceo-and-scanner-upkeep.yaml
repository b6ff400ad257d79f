title: Does a CEO waive the scanner's $2?
expansions: [ceo, medical scanner]
ruling:
  answer: >
    Yes, it is part of upkeep.
  rules: [ceo.upkeep, upkeep.medical-scanner]
step: business
clinic:
  A1: psychiatry hub, medical scanner
  B1: treatment room
  B2: supply room
people:
  B2: [ceo]
expect: {expenses: 6}
