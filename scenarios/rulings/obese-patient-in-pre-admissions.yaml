title: Does an obese patient in pre-admissions count as in the clinic?
expansions: [obesity institute]
ruling:
  answer: >
    No. Elsewhere the same book sets pre-admissions and entrances apart from the clinic, so the patient
    neither costs nor earns.
  rules: [in-the-clinic, obesity.popularity, obesity.cost]
  otherwise:
    pre-admissions-too: {popularity: 3, expenses: 1}
step: business
people:
  pre-admissions: [psychiatry obese patient]
expect: {popularity: 0, expenses: 0}
