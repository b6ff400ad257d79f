title: Does Arson cost popularity if the room is empty?
expansions: [events]
ruling:
  answer: >
    No. Nobody dies, so only the room is lost.
  rules: [arson-penalty, events.arson]
  otherwise:
    flat: {popularity: -5}
round: 2
step: actions
events: {2: arson}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
expect: {popularity: 0}
