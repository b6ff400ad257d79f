format: 1
title: One action left
players: 1
board: 4x3
seed: 21
round: 4
step: actions
done: [build, build]
money: 2
popularity: 5
clinic:
  C3: treatment room
  D2: treatment room
  D3: psychiatry hub
  D2.1: supply room
  D3.1: treatment room
entrances: [C3 south]
people:
  D3: [yellow doctor, nurse]
  outside: [yellow doctor]
  pre-admissions: [2 yellow psychiatry patients]
cars: [A1 north, A1 west, A2 west, A3 south, A3 west]
notepad:
  psychiatry: [yellow, orange, white]
  cardiology: [white, yellow, yellow]
university: [white, white]
play:
  - action hire
  - hire orderly
  - park car at B1 north
  - move yellow doctor from D3 to D2
  - move orderly from outside to D2.1
  - move yellow doctor from outside to D2
  - move 2 yellow psychiatry patients from pre-admissions to D2
  - treat 2 yellow psychiatry patients in D2 with yellow doctor
  - remove car from A1 north
  - remove car from A1 west
  - buy 5 popularity
expect: [score == 14, money == 2, time == 14, popularity == 10, income == 24, cost == 0]
