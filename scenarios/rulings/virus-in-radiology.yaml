title: Does the virus reach a patient in Radiology?
expansions: [the virus, new special modules]
ruling:
  answer: >
    Yes. It strikes every patient of the service; the places that the book lists are examples.
  rules: [virus-elsewhere, virus.levels]
  otherwise:
    immune: {deaths: 0, count("red patient"): 1}
step: admin
clinic:
  A1: psychiatry hub
  B1: radiology
people:
  B1: [orange patient]
virus: [psychiatry]
expect: {deaths: 1, count("red patient"): 0}
