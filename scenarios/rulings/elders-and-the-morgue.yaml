title: Can the morgue take an elder who dies at the end of the game?
expansions: [hospice, morgue]
ruling:
  answer: >
    No. It takes only those who die in Admin.
  rules: [morgue-deaths, hospice.end]
  otherwise:
    any: {score: 0}
round: 6
step: end
clinic:
  C2: morgue
people:
  hospice: [elder]
expect: {score: -5}
