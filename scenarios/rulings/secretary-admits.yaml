title: Can a secretary's queue points admit patients?
expansions: [secretaries]
ruling:
  answer: >
    No, they only move patients on the notepad.
  rules: [secretary.points, admit.points]
  refused: admit.points
step: actions
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  A1: [secretary]
notepad: {psychiatry: [white, white, white]}
# One entrance gives two ordinary points.
play:
  - action admit
  - admit white psychiatry patient
  - admit white psychiatry patient
  - admit white psychiatry patient
