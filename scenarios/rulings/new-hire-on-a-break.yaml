title: Can a nurse hired this round go straight to the cafeteria?
expansions: [amenities]
ruling:
  answer: >
    No. New hires are the one exception.
  rules: [amenities.break]
  refused: amenities.break
step: actions
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
play:
  - action hire
  - hire nurse
  - move nurse to cafeteria
