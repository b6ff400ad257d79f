title: Can staff leave for a break from a clinic that has only a helipad?
expansions: [amenities]
ruling:
  answer: >
    No. A break goes by an entrance.
  rules: [amenities.break]
  refused: amenities.break
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  B1.1: helipad
people:
  A1: [nurse]
play:
  - move nurse to cafeteria
