title: Do untreated elders inside the clinic cost popularity at the end?
expansions: [hospice]
ruling:
  answer: >
    No. The penalty names only those in the hospice, so walking them in during the last round avoids it.
  rules: [elder-left-inside, hospice.end]
  otherwise:
    dies: {score: -16}
round: 6
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  A2: treatment room
people:
  B1: [2 elders]
  A2: [2 elders]
# Two working rooms score 4. Four deaths would cost 20.
expect: {score: 4}
