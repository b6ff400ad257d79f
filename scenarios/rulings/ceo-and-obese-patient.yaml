title: Does a CEO waive the $1 for an untreated obese patient?
expansions: [ceo, obesity institute]
ruling:
  answer: >
    No. It is an expense, but not upkeep of a facility.
  rules: [obesity.cost, ceo.upkeep]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B2: [ceo]
  A1: [obese patient]
expect: {expenses: 7}
