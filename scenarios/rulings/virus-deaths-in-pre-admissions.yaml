title: Do patients whom the virus kills in pre-admissions cost popularity?
expansions: [the virus]
ruling:
  answer: >
    Yes, 5 each. The line about patients in the clinic only recalls the usual rule. Deaths on the notepad
    cost nobody.
  rules: [virus-deaths-waiting, virus.crowd, penalty.death]
  otherwise:
    free: {deaths: 3, popularity: 0}
people:
  pre-admissions: [3 orange psychiatry patients]
notepad: {psychiatry: [red, orange]}
# Three waiting patients are more than two, which brings the virus.
expect: {deaths: 3, popularity: -15}
