title: Can a janitor move a conveyor to another building?
expansions: [janitors]
ruling:
  answer: >
    No, only to another module of the same building.
  rules: [janitors.refit]
  refused: janitors.refit
step: actions
clinic:
  A1: psychiatry hub, conveyor
  B1: treatment room
  B2: supply room
  D1: supply room
people:
  A1: [janitor]
play:
  - action build
  - move conveyor from A1 to D1
