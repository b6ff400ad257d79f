title: Can an obese patient use ordinary conveyors?
expansions: [obesity institute]
ruling:
  answer: >
    No, they walk, at 2 time a step, unless one module of the network has two conveyors.
  rules: [obesity.conveyors, obesity.step]
clinic:
  A1: psychiatry hub, conveyor
  D1: supply room, conveyor
entrances: [D1 east]
people:
  pre-admissions: [psychiatry obese patient]
play:
  - move obese patient to A1
# Four steps.
expect: {time: 8}
