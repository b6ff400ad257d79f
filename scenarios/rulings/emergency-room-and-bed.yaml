title: Can the emergency room send a patient to a room that already has two?
expansions: [new special modules, beds]
ruling:
  answer: >
    Yes, if it has a bed, and no popularity is lost.
  rules: [emergency-room, beds.capacity]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room, bed
  B2: supply room
  C1: emergency room
people:
  B1: [2 white patients]
  C1: [nurse, yellow cardiology patient]
expect: {popularity: 0, 'count("patient", at="B1")': 3}
