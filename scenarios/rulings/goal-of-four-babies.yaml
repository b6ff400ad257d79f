title: How can a solo player treat four babies with only three baby cubes?
expansions: [new solitaire goals, pediatrics]
ruling:
  answer: >
    A treated baby goes back in the bag, and can be drawn again.
  rules: [goal.four-babies, pediatrics.babies]
round: 6
step: business
goal: babies
clinic:
  D1: pediatrics hub
  D2: pediatric treatment room
  D3: supply room
people:
  D2: [baby, nurse, orderly]
so far: {babies treated: 3}
expect: {goal_met: true, 'count("baby", at="patients")': 3}
