title: Do restrooms add to the encounter track before the winner is found?
expansions: [inside the clinic]
ruling:
  answer: >
    Yes: 1, 3, 6 or 10, although that paragraph is printed after the one on winning. Five encounters and
    three restrooms then beat eight and one.
  rules: [restroom-score, inside.bonus-3]
  otherwise:
    not-added: {victory: 5}
round: 6
step: end
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  A2: restroom
  B1.1: restroom
  A1.1: supply room
  A1.2: restroom
so far: {encounters: 5}
expect: {victory: 11}
