title: Can other players' waiting patients infect my clinic?
expansions: [the virus]
ruling:
  answer: >
    Yes. All pre-admissions of a service are counted together, against two for each player.
  rules: [virus.crowd]
players: 2
rivals: {pre-admissions: {psychiatry: 5}}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [white patient]
expect: {count("orange patient"): 1}
