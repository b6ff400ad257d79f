title: Can a janitor stand in a full ICU?
expansions: [janitors, icu]
ruling:
  answer: >
    Yes. Janitors go in any module and take up no room.
  rules: [janitors.anywhere]
clinic:
  A1: psychiatry hub
  B1: icu
people:
  A1: [janitor]
  B1: [white doctor, red patient]
play:
  - move janitor to B1
expect: {'count("janitor", at="B1")': 1}
