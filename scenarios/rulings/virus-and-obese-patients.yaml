title: Do obese patients in pre-admissions count toward a virus?
expansions: [the virus, obesity institute]
ruling:
  answer: >
    Yes, they are patients of that service. Having no colour, they do not catch it themselves.
  rules: [virus.crowd, stars-worsen]
people:
  pre-admissions: [2 psychiatry obese patients, white psychiatry patient]
expect: {count("orange patient"): 1, count("obese patient"): 2}
