format: 1
title: Two patients, one nurse
players: 1                 # sets stock and services; the file describes one player's clinic
board: 4x3                 # columns A-D west to east, rows 1-3 north to south
expansions: [stretcher bearers, beds]      # by their headings in the rulebooks
specials: [operating room, laboratory]     # the special modules in this game
rules: {orderly-discount: all-expenses, price.helipad: 4}
round: 3                   # default 1
step: move                 # where play resumes: setup, actions, move (default), business, admin, end
money: 15                  # default 15; popularity and time default to 0
clinic:                    # space.floor: the tile, then what is in it; A1 means A1.0
  A1: psychiatry hub
  B1: treatment room, bed, conveyor
  B2: supply room
  B1.1: supply room, conveyor
  B1.2: helipad
  C1: garden
  D3: parking              # also: parking garage, pillar, utility work, satellite dish, morgue (its north-west space)...
entrances: [A1 west]
people:                    # by place: outside, pre-admissions, hospice, a space...
  outside: [white doctor, stretcher team]
  pre-admissions: [2 yellow psychiatry patients]
  B1: [nurse]
play:
  - move yellow psychiatry patient from pre-admissions to B1 by stretcher
  - move white doctor from outside to B1
  - buy 1 popularity
expect: {income: 14, time: 1}              # both come by the helipad; or a list of conditions: [income >= 14]
