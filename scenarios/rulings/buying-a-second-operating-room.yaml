title: Does the starting operating room of Cosmetic Surgery come out of the display?
expansions: [cosmetic surgery]
ruling:
  answer: >
    No. It is extra, so the display's own can still be bought. The box is short of tiles for that at a full
    table.
  rules: [cosmetic.tile, cosmetic.start]
step: actions
specials: [operating room, laboratory]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: operating room
play:
  - action build
  - build operating room at A2
expect: {count("operating room"): 2}
