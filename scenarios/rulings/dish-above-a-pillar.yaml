title: Does a dish reach a treatment room through pillars?
expansions: [satellite tv, pillars, floor 4]
ruling:
  answer: >
    Yes. It only has to be somewhere straight above.
  rules: [fee.dish, floor-4.top-floor]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  B1.1: pillar
  B1.2: pillar
  B1.3: supply room
  B1.4: satellite dish
people:
  B1: [white doctor, white patient]
expect: {income: 11}
