title: Does a pillar between two buildings join them?
expansions: [pillars]
ruling:
  answer: >
    No. Buildings are made of modules, so each may keep its own hub on that floor.
  rules: [one-hub, pillars.build]
step: actions
clinic:
  A1: psychiatry hub
  C1: cardiology hub
play:
  - action build
  - build pillar at B1
expect: {count("pillar"): 1, count("hub"): 2}
