title: What happens to a capsule in a room that burns?
expansions: [events, pharmacy]
ruling:
  answer: >
    It is lost with everything else in the room, even if a nurse carried it in.
  rules: [events.arson]
step: actions
events: {1: arson}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [nurse, white capsule]
expect: {count("capsule"): 0, count("nurse"): 1}
