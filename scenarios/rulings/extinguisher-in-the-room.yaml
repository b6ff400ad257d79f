title: Does a fire extinguisher in the treatment room itself add $3?
expansions: [fire extinguishers, hospice]
ruling:
  answer: >
    No. The book counts those adjacent to the room.
  rules: [extinguisher-reach, fee.extinguisher]
  otherwise:
    own-room-too: {income: 13}
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room, fire extinguisher
  B2: supply room
people:
  B1: [nurse, elder]
expect: {income: 10}
