title: Can an elder be sent to a restroom?
expansions: [inside the clinic, hospice]
ruling:
  answer: >
    No. Elders are not on the list of who may go.
  rules: [capacity.restroom.guest, inside.pairs]
  refused: no-seat
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: restroom
people:
  B1: [elder]
  C1: [off-duty secretary]
play:
  - move elder to C1
