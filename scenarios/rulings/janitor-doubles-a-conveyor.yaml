title: Can a janitor make a double conveyor by moving one onto another?
expansions: [janitors, obesity institute]
ruling:
  answer: >
    Yes. Any other module of the building will do, and it costs a component but no money.
  rules: [janitors.refit, obesity.conveyors]
step: actions
clinic:
  A1: psychiatry hub, conveyor
  B1: treatment room, conveyor
  B2: supply room
people:
  A1: [janitor]
play:
  - action build
  - move conveyor from A1 to B1
expect: {'count("conveyor", at="B1")': 2, cost: 0}
