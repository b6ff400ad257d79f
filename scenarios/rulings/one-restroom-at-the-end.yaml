title: Does the free starting restroom score at the end too?
expansions: [inside the clinic]
ruling:
  answer: >
    Yes, it adds 1 to the encounter track.
  rules: [restroom-score, inside.bonus-1]
  otherwise:
    not-added: {victory: 8}
round: 6
step: end
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  A2: restroom
so far: {encounters: 8}
expect: {victory: 9}
