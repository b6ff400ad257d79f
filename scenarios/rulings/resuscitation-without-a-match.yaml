title: Can Resuscitation treat a patient who matches neither doctor?
expansions: [new special modules]
ruling:
  answer: >
    Yes, with enough nurses for the doctor who is closer in colour.
  rules: [resuscitation.nurses, resuscitation.percent]
step: business
clinic:
  A1: psychiatry hub
  B1: resuscitation
people:
  B1: [white doctor, yellow doctor, nurse, orange patient]
# 20 and half again.
expect: {income: 30}
