title: Does the virus reach a patient in a hub with a medical scanner?
expansions: [the virus, medical scanner]
ruling:
  answer: >
    Yes, like any other patient of that service.
  rules: [virus-elsewhere, virus.levels]
  otherwise:
    immune: {count("orange patient"): 0, count("yellow patient"): 1}
step: admin
clinic:
  A1: psychiatry hub, medical scanner
people:
  A1: [white patient]
virus: [psychiatry]
expect: {count("orange patient"): 1, count("yellow patient"): 0}
