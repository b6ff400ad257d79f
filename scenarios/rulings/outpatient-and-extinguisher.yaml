title: Do outpatient services halve an extinguisher's $3 too?
expansions: [fire extinguishers]
ruling:
  answer: >
    Yes. The whole income is halved, bonuses included, and rounded down.
  rules: [outpatient-services.bonuses, fee.extinguisher, outpatient-services.divisor]
step: business
clinic:
  A1: psychiatry hub, fire extinguisher
  B1: outpatient services
people:
  B1: [white doctor, yellow patient]
# Half of 12 + 3. Halving the fee alone would give 9.
expect: {income: 7}
