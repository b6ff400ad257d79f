format: 1
title: One action left
players: 1
board: 4x3
seed: 21
round: 5
step: actions
money: 2
popularity: 10
time: 14
clinic:
  C3: treatment room
  D2: treatment room
  D3: psychiatry hub
  D2.1: supply room
  D3.1: treatment room
entrances: [C3 south]
people:
  D2: [2 white doctors]
  D2.1: [orderly]
  D3: [nurse]
cars: [A2 west, A3 south, A3 west, B1 north]
notepad:
  psychiatry: [orange, yellow, orange]
  cardiology: [orange, white, yellow]
university: [yellow, yellow]
deal:
  patients: [red, white, white, white, yellow, white, white, white, white, white, yellow]
