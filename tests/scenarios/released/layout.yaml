format: 1
title: The cheapest clinic with three working rooms for a stepped card (our own example, not an official card)
players: 1
board: 4x3
expansions: [urban design]
card:
  heights: |
    3 2 1 .
    2 1 . .
    1 . . .
  met: 10
  missed: -5
round: 1
step: setup
money: 38
cars: [B3 south]
play:
  - round 1
  - place psychiatry hub at B2
  - place treatment room at A2
  - place supply room at A1
  - place entrance at A1 west
  - action build
  - build supply room at A3
  - build operating room at A2.1
  - action build
  - build treatment room at A1.1
  - build cardiology hub at A1.2
  - move white doctor from outside to A1.1
  - round 2
  - action build
  - build treatment room at B1
  - build supply room at C1
  - build psychiatry hub at B1.1
expect:
  - cost == 19
  - money == 0
  - popularity == 0
  - time == 2
  - income == 0
  - score == 19
  - card_met
  - working_rooms >= 3
