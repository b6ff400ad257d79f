title: Do cured obese patients come back to the notepad?
expansions: [obesity institute]
ruling:
  answer: >
    No. They go back to the institute's board, but only the first four for each player are ever called.
  rules: [obesity.supply, obesity.patients]
  otherwise:
    recycled: {income: 20, 'count("obese patient", at="notepad")': 2}
step: business
clinic:
  A1: supply room
  A1.1: treatment room
  A1.2: bariatric hub
  B1: treatment room
  B1.1: supply room
  B1.2: treatment room
people:
  B1.2: [obese patient, bariatric surgeon]
so far: {obese patients called: 4}
expect: {income: 20, 'count("obese patient", at="notepad")': 0}
