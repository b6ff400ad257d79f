title: Can an elder be treated at a medical scanner?
expansions: [medical scanner, hospice]
ruling:
  answer: >
    No. Elders need a treatment room.
  rules: [scanner-as-room, hospice.alone]
  refused: no-seat
  otherwise:
    yes: {income: 10}
clinic:
  A1: psychiatry hub, medical scanner
entrances: [A1 west]
people:
  hospice: [elder]
  A1: [nurse]
play:
  - move elder to A1
