title: Can I rebuild a burnt room under the tiles that were above it?
expansions: [events, satellite tv]
ruling:
  answer: >
    Yes, they stay where they are, and the dish serves the new room.
  rules: [arson-above, events.arson]
  otherwise:
    collapse: {count("satellite dish"): 0}
step: actions
events: {1: arson}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  B1.1: supply room
  B1.2: satellite dish
play:
  - action build
  - build treatment room at B1
expect: {working_rooms: 1, count("satellite dish"): 1}
