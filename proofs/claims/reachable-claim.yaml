# proved: open ground can be crossed, and every module stands on modules.
title: A working treatment room can always be reached from an entrance
for all: {clinic: legal clinic, room: space}
given:
  - count("treatment room", at=room) == 1 and works(room)
  - count("entrance") >= 1
claim: can_reach(room)
