title: Does coffee speed up an obese patient?
expansions: [obesity institute, coffeemaker]
ruling:
  answer: >
    Yes, entering that module takes no time, as for anyone.
  rules: [coffee-for-the-slow, coffeemaker.step, obesity.step]
  otherwise:
    one-less: {time: 1}
    no-effect: {time: 2}
clinic:
  A1: psychiatry hub, coffeemaker
entrances: [A1 west]
people:
  pre-admissions: [psychiatry obese patient]
play:
  - move obese patient to A1
expect: {time: 0}
