title: Can a nurse use a capsule on a patient at a medical scanner?
expansions: [medical scanner, pharmacy]
ruling:
  answer: >
    No. Capsules work only in a treatment room.
  rules: [scanner-as-room, pharmacy.dose]
  otherwise:
    yes: {income: 8}
step: business
clinic:
  A1: psychiatry hub, medical scanner
people:
  A1: [nurse, white capsule, white patient]
expect: {income: 0}
