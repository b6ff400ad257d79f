title: May a new module join two buildings?
ruling:
  answer: >
    Yes, if no floor then has two hubs. We have no text that says either way.
  rules: [join-buildings, one-hub]
  otherwise:
    forbidden: refused
step: actions
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  D1: supply room
play:
  - action build
  - build laboratory at C1
expect: {count("module"): 5}
