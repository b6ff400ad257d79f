title: Do I get a bonus pillar in each of two Build actions?
expansions: [pillars]
ruling:
  answer: >
    No, one in a round. In the second action a pillar is one of the two components.
  rules: [pillars.build, build.components]
  refused: build.components
step: actions
money: 30
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
play:
  - action build
  - build pillar at A1.1
  - build pillar at A1.2
  - build pillar at A1.3
  - action build
  - build pillar at B1.1
  - build pillar at B1.2
  - build pillar at B1.3
