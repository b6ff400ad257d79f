title: Does a supply room above a treatment room make it work?
ruling:
  answer: >
    Yes. Pediatrics says so for its own room, and we take it for all.
  rules: [supply-reach, working-room]
  otherwise:
    same-floor: {working_rooms: 0}
step: end
clinic:
  A1: psychiatry hub
  B1: treatment room
  B1.1: supply room
expect: {working_rooms: 1}
