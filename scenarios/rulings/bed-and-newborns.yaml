title: Does a bed let a room treat three newborns?
expansions: [beds, gynecologists]
ruling:
  answer: >
    No. The bed's rule quotes the ordinary capacity, so only that one grows.
  rules: [beds.usual-use, beds.capacity]
  refused: capacity.treatment-room.nursery.baby
  otherwise:
    every-use: {income: 75}
players: 2
clinic:
  A1: psychiatry hub
  B1: treatment room, bed
  B2: supply room
  A2: treatment room
people:
  B1: [2 babies, 2 nurses, 2 orderlies]
  A1: [nurse]
  B2: [orderly]
  A2: [baby]
play:
  - move baby from A2 to B1
  - move nurse from A1 to B1
  - move orderly from B2 to B1
