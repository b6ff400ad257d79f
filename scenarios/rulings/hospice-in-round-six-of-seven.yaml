title: With Round VII, do the elders live to pay a seventh rent?
expansions: [round vii, hospice]
ruling:
  answer: >
    Yes. They die at the end of the game, whenever that is.
  rules: [hospice.rent, round-vii.rounds, hospice.end]
round: 6
people:
  hospice: [4 elders]
play:
  - round 7
expect: {income: 16, score: -20}
