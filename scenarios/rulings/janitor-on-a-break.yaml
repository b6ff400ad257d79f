title: Can a janitor go to the cafeteria?
expansions: [amenities, janitors]
ruling:
  answer: >
    No. Only doctors, nurses and orderlies take breaks.
  rules: [amenities.break]
  refused: amenities.break
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  A1: [janitor]
play:
  - move janitor to cafeteria
