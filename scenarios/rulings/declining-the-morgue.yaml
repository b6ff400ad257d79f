title: May I keep a dead patient out of the morgue, to be rid of the car?
expansions: [morgue]
ruling:
  answer: >
    No. The book gives an order, not a choice.
  rules: [morgue-use, morgue.payment]
  refused: morgue-use
  otherwise:
    optional: {popularity: -5, money: 15, count("car"): 0}
step: admin
clinic:
  C2: morgue
people:
  pre-admissions: [red psychiatry patient]
play:
  - keep red patient out of morgue
