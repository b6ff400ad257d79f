# refuted at room=A1: two tiles of utility work shut a corner entrance in, and a working room takes three.
title: Even with utility work, a working treatment room can be reached from an entrance
board: 3x3
expansions: [underground utility work]
rules: {supply-reach: any}
for all: {clinic: legal clinic, room: space}
given:
  - count("treatment room", at=room) == 1 and works(room)
  - count("entrance") >= 1
claim: can_reach(room)
