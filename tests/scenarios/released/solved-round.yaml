format: 1
title: Two doctors, one nurse, four patients
players: 2
board: 4x3
expansions: [hospice, stretcher bearers, underground utility work]
round: 3
step: move
money: 15
clinic:
  A1: psychiatry hub
  A2: treatment room
  A3: garden
  B1: treatment room
  B2: supply room, conveyor
  C2: utility work
  C3: parking garage
  D1: cardiology hub
  D2: treatment room, conveyor
  D3: supply room
entrances: [A1 west]
people:
  A1: [white doctor, nurse]
  hospice: [elder]
  outside: [orange doctor, stretcher team]
  pre-admissions: [white psychiatry patient, yellow psychiatry patient, red cardiology patient]
cars: [A3 east, A3 south, A3 west, C3, C3, C3, C3 south]
play:
  - move nurse from A1 to D2
  - move white doctor from A1 to A2
  - move orange doctor from outside to D2
  - move red cardiology patient from pre-admissions to D2
  - move white psychiatry patient from pre-admissions to A2 by stretcher
  - treat white psychiatry patient in A2 with white doctor
  - remove car from A3 east
  - treat red cardiology patient in D2 with orange doctor
  - remove car from A3 south
expect: [income == 44, time == 9, money == 45, popularity == 0, cost == 0, score == 10]
