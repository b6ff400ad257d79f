title: Do I lose popularity for pills that another player failed to sell?
expansions: [gynecologists]
ruling:
  answer: >
    No. The rule speaks to one player, so each answers for their own four.
  rules: [pill-penalty, penalty.pill]
  otherwise:
    shared: {score: -4}
players: 2
round: 6
step: end
so far: {pills sold: 4}
expect: {score: 0}
