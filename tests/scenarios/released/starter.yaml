# One player's clinic. Change what differs on your table, and delete what you do not need.
#   clinic check FILE    is it legal, and what happens?
#   clinic solve FILE    what is the best play?
#   clinic show FILE     draw it
format: 1
title: My clinic
players: 1             # 1 to 4: sets the stock and the open services
board: 4x3             # columns A to D from the west, rows 1 to 3 from the north; or 3x3
expansions: []         # such as [stretcher bearers, hospice]
round: 1
step: move             # where play resumes: setup, actions, move, business, admin or end
money: 15
popularity: 0
time: 0

clinic:                # a space, then its tile and fittings; B1.1 is the floor above B1
  A1: psychiatry hub
  B1: treatment room   # with fittings: treatment room, conveyor
  B2: supply room
entrances: [B1 north]

people:                # who is where: outside, pre-admissions or a space
  outside: [white doctor]
  pre-admissions: [white psychiatry patient]

play:                  # for check; 'clinic rules sentences' lists what can be said
  # - move white psychiatry patient from pre-admissions to B1
  # - move white doctor from outside to B1
  # - buy 1 popularity

# For solve:
# require: [deaths == 0]
# maximize: [score, money, -time]

# Values that differ in your box; 'clinic rules --template' lists those that we had to assume.
# rules: {price.helipad: 4}
