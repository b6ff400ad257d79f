title: Does a patient go home after the gynecologist sells her a pill?
expansions: [gynecologists]
ruling:
  answer: >
    No. The pill is tucked under her, so she stays, still ill, and buys no second one.
  rules: [pill-patient, fee.pill]
  otherwise:
    goes-home: {income: 12, popularity: 0}
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: supply room
people:
  B1: [gynecologist, red patient]
# She is red, so she dies in Admin.
expect: {income: 12, popularity: -5}
