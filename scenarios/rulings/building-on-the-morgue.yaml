title: Can a pillar stand on the morgue?
expansions: [morgue, pillars]
ruling:
  answer: >
    No. The morgue is not a module, and nothing is built above it.
  rules: [morgue.tile, pillars.build]
  refused: support
step: actions
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C2: morgue
play:
  - action build
  - build pillar at C2.1
