title: Can a mother and her newborn be treated in the same room at once?
expansions: [gynecologists]
ruling:
  answer: >
    No. None of the room's printed capacities holds a doctor, a patient, a baby and an orderly. They may
    stay together after the birth, but one treatment at a time is all the room can give.
  rules: [newborn-capacity, fee.infant]
  refused: capacity
  otherwise:
    mix: {income: 33}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: supply room
people:
  B1: [white patient, baby]
  A1: [white doctor, nurse]
  B2: [orderly]
# 8 for the mother and 25 for the baby.
play:
  - move white doctor to B1
  - move nurse to B1
  - move orderly to B1
