title: What if a goal needs an operating room and the two random specials have none?
expansions: [new solitaire goals, surgeon]
ruling:
  answer: >
    Put one in the display. Left to chance, the goal would be out of reach in at least half of all games.
  rules: [goal.operating-room, specials.solo-display]
step: actions
goal: surgeon
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
play:
  - action build
  - build operating room at A2
expect: {count("operating room"): 1}
