title: Can a satellite dish stand on a pillar?
expansions: [satellite tv, pillars]
ruling:
  answer: >
    No, only on a module.
  rules: [satellite-tv.build, roof-tiles]
  refused: support
step: actions
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  B1.1: pillar
play:
  - action build
  - build satellite dish at B1.2
