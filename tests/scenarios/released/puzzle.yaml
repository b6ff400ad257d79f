format: 1
title: Puzzle 1
players: 1
board: 4x3
seed: 1
round: 5
step: move
money: 4
popularity: 3
clinic:
  C2: treatment room
  D2: psychiatry hub
  D3: treatment room, conveyor
  D3.1: supply room, conveyor
  D3.2: treatment room
entrances: [C3 south]
people:
  D2: [nurse]
  D3: [white doctor]
  D3.2: [nurse]
  outside: [white doctor]
  pre-admissions: [2 yellow psychiatry patients, orange psychiatry patient]
play:
  - move nurse from D2 to D3
  - move nurse from D3.2 to D3
  - move white doctor from outside to D3
  - move 2 yellow psychiatry patients from pre-admissions to D3
  - treat 2 yellow psychiatry patients in D3 with white doctor
maximize: [income, -time, money]
expect: {income: 24, time: 8, money: 19}
