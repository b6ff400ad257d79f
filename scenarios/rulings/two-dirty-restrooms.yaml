title: With no orderly, is the $6 paid for each used restroom?
expansions: [inside the clinic]
ruling:
  answer: >
    Yes, for each, in place of its usual $1.
  rules: [dirty-restroom, inside.dirty]
  otherwise:
    once: {expenses: 9}
    added: {expenses: 17}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: restroom
  B2.1: restroom
people:
  C1: [off-duty doctor]
  B2.1: [off-duty doctor]
  B1: [2 white patients]
play:
  - move white patient from B1 to C1
  - move white patient from B1 to B2.1
# The other three modules cost 3; the restrooms 12, 6 or 14.
expect: {expenses: 15}
