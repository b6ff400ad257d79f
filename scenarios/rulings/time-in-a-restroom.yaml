title: Is the 2 time in a restroom paid for each encounter, each room or each person?
expansions: [inside the clinic]
ruling:
  answer: >
    For each encounter, which is also the unit that scores.
  rules: [encounter-time, time.encounter]
  otherwise:
    per-restroom: {time: 2}
    per-person: {time: 8}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: restroom
people:
  C1: [2 off-duty doctors]
  B1: [2 white patients]
play:
  - move 2 white patients from B1 to C1
# Two encounters, one room, four people.
expect: {time: 4}
