title: Does a garden add to the fee in the ICU?
expansions: [icu]
ruling:
  answer: >
    Yes. The book counts gardens in Resuscitation, so we count them for every treatment.
  rules: [gardens-at-specials, fee.garden]
  otherwise:
    ignored: {income: 12}
step: business
clinic:
  A1: psychiatry hub
  B1: icu
  C1: garden
people:
  B1: [yellow doctor, yellow patient]
expect: {income: 14}
