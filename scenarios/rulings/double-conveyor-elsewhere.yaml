title: Must the double conveyor be on the obese patient's own way?
expansions: [obesity institute]
ruling:
  answer: >
    No. One double stop upgrades the whole network.
  rules: [obesity.conveyors, time.conveyor]
clinic:
  A1: psychiatry hub, conveyor
  D1: supply room, conveyor
  A3: supply room, 2 conveyors
entrances: [D1 east]
people:
  pre-admissions: [psychiatry obese patient]
play:
  - move obese patient to A1
expect: {time: 2}
