title: What do a birth and the newborn's care earn together?
expansions: [gynecologists]
ruling:
  answer: >
    $6 and 3 popularity for the birth, then $25 once a nurse and an orderly come. The mother stays as a
    white patient, with her car.
  rules: [fee.infant, fee.newborn, newborn-capacity]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: supply room
people:
  B1: [gynecologist, pregnant woman]
  A1: [nurse]
  B2: [orderly]
play:
  - round 2
  - move nurse to B1
  - move orderly to B1
expect: {income: 31, popularity: 3, count("baby"): 0}
