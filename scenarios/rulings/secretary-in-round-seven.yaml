title: Can Round VII and Secretaries be played together, when they need opposite sides of one overlay?
expansions: [round vii, secretaries]
ruling:
  answer: >
    Yes. Use the side with the secretaries, and imagine a seventh column on it.
  rules: [round-vii.secretaries]
  otherwise:
    side-a-only: refused
round: 7
step: actions
play:
  - action hire
  - hire secretary
  - action hire
  - hire nurse
expect: {count("secretary"): 1, count("nurse"): 1}
