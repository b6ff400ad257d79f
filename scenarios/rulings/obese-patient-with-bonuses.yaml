title: Does a dish add to the bariatric surgeon's fee?
expansions: [obesity institute, satellite tv]
ruling:
  answer: >
    Yes, the usual bonuses apply.
  rules: [fee.obese-patient, fee.dish]
step: business
clinic:
  A1: supply room
  A1.1: treatment room
  A1.2: bariatric hub
  B1: treatment room
  B1.1: supply room
  B1.2: treatment room
  B1.3: satellite dish
people:
  B1.2: [obese patient, bariatric surgeon]
expect: {income: 23, popularity: 0}
