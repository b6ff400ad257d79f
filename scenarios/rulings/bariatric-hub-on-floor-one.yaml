title: Can the bariatric hub be built on floor 1?
expansions: [obesity institute]
ruling:
  answer: >
    No. The ban covers both the ground floor and floor 1.
  rules: [obesity.hub]
  refused: obesity.hub
step: actions
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
play:
  - action build
  - build bariatric hub at B1.1
