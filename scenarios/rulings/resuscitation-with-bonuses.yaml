title: Does Resuscitation add its half before or after the bonuses?
expansions: [new special modules, fire extinguishers]
ruling:
  answer: >
    After, and the result is rounded down.
  rules: [resuscitation.percent, fee.extinguisher]
step: business
clinic:
  A1: psychiatry hub, fire extinguisher
  B1: resuscitation
  C1: garden
people:
  B1: [white doctor, red doctor, white patient]
# (8 + 2 + 3) and half again is 19.5.
expect: {income: 19}
