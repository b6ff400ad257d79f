title: Does an untreated obese patient earn popularity every round?
expansions: [obesity institute]
ruling:
  answer: >
    Yes. The book sets no limit, so keeping one is worth more than curing one.
  rules: [obese-popularity, obesity.popularity, obesity.cost]
  otherwise:
    once: {popularity: 3}
step: business
clinic:
  A1: psychiatry hub
people:
  A1: [obese patient]
play:
  - round 6
# Six rounds at 3.
expect: {popularity: 18}
