title: Does a tall building that cannot treat anyone raise the conveyor fee?
expansions: [janitors]
ruling:
  answer: >
    No. The rule speaks of all buildings, but its own example ignores an unfinished one.
  rules: [conveyor-floor, janitors.fee]
  otherwise:
    all-buildings: {expenses: 13}
step: business
clinic:
  A1: psychiatry hub, conveyor
  B1: treatment room
  B2: supply room
  B1.1: supply room
  D3: supply room
  D3.1: treatment room
  D3.2: supply room
  D3.3: treatment room
# Upkeep 8. The fee is floor 1 + one building + 1 = 3; by floor 3 it is 5.
expect: {expenses: 11}
