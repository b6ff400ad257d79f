title: Can I hire a secretary and a stretcher team, with no doctor?
expansions: [secretaries, stretcher bearers]
ruling:
  answer: >
    Yes. Any two of the three options will do.
  rules: [hire.slots]
step: actions
play:
  - action hire
  - hire secretary
  - hire stretcher team
expect: {count("secretary"): 1, count("stretcher team"): 1}
