title: What happens to the modules above a room that burns?
expansions: [events]
ruling:
  answer: >
    They stay. The card destroys one room and nothing else.
  rules: [arson-above, events.arson]
  otherwise:
    collapse: {count("module"): 2}
round: 2
step: actions
events: {2: arson}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  B1.1: supply room
  B1.2: laboratory
# Five modules, less one or three.
expect: {count("module"): 4}
