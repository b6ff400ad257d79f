title: Can an elder be treated at a medical scanner?
expansions: [medical scanner, hospice]
ruling:
  answer: >
    No. An elder can take the scanner's place for a patient, but is treated only in a treatment room.
  rules: [scanner-as-room, hospice.alone]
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
expect: {income: 0}
