title: Does a doctor in the cafeteria drop a level?
expansions: [amenities]
ruling:
  answer: >
    No, they keep it, while a colleague who stays at work tires.
  rules: [amenities.lunch, admin.tiring]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  A1: [2 red doctors]
play:
  - move red doctor to cafeteria
expect: {count("red doctor"): 1, count("orange doctor"): 1}
