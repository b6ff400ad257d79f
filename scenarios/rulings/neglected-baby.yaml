title: How long does an untreated baby last?
expansions: [pediatrics]
ruling:
  answer: >
    It turns white after the others have worsened, and so dies four Admins later.
  rules: [pediatrics.untreated, penalty.death]
step: admin
clinic:
  D1: pediatrics hub
  D2: pediatric treatment room
  D3: supply room
people:
  D2: [baby]
play:
  - round 5
# White, yellow, orange, red, dead.
expect: {deaths: 1, popularity: -5}
