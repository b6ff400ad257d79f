title: Can one Build action add two restrooms?
expansions: [inside the clinic]
ruling:
  answer: >
    Yes. Pillars have a limit on their bonus build, and restrooms have none.
  rules: [inside.restrooms-an-action, price.restroom]
  otherwise:
    one: refused
step: actions
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  A1.1: supply room
play:
  - action build
  - build restroom at B1.1
  - build restroom at A1.2
# 1 + floor, twice.
expect: {count("restroom"): 2, cost: 5}
