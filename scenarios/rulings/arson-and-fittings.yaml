title: What does Arson do to the fittings and staff in the room?
expansions: [events, beds, coffeemaker]
ruling:
  answer: >
    The fittings are lost. The staff go outside for free, and must walk back in during Move.
  rules: [events.arson]
step: actions
events: {1: arson}
clinic:
  A1: psychiatry hub
  B1: treatment room, bed, coffeemaker
  B2: supply room
entrances: [A1 west]
people:
  B1: [white doctor]
expect: {count("bed"): 0, count("coffeemaker"): 0, 'count("doctor", at="A1")': 1, time: 1}
