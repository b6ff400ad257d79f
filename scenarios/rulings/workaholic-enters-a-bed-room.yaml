title: May a workaholic doctor enter a room that has a bed?
expansions: [beds, workaholic doctors]
ruling:
  answer: >
    Yes. The book only forbids building the bed while one is there.
  rules: [beds.workaholic, beds.build]
  otherwise:
    barred: refused
clinic:
  A1: psychiatry hub
  B1: treatment room, bed
  B2: supply room
people:
  A1: [workaholic doctor]
  B1: [red patient]
play:
  - move workaholic doctor to B1
expect: {income: 32}
