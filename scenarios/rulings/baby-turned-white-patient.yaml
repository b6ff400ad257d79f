title: Where can an untreated baby be treated after turning into a white patient?
expansions: [pediatrics]
ruling:
  answer: >
    In any working treatment room. The book gives the patient no service, and would otherwise leave no way
    to cure them.
  rules: [grown-baby, pediatrics.untreated]
  otherwise:
    untreatable: refused
step: admin
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  D1: pediatrics hub
  D2: pediatric treatment room
  D3: supply room
people:
  D2: [baby]
  B1: [white doctor]
play:
  - round 2
  - move white patient from D2 to B1
expect: {income: 8}
