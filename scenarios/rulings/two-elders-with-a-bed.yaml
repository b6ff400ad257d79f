title: Does a bed let two elders be treated in one room?
expansions: [hospice, beds]
ruling:
  answer: >
    No. An elder accepts treatment only as the room's sole patient.
  rules: [hospice.alone, beds.capacity]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room, bed
  B2: supply room
people:
  B1: [2 nurses, 2 elders]
expect: {income: 0}
