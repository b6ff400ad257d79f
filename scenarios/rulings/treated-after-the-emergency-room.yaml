title: Can a patient sent on from the emergency room be treated in the same round?
expansions: [new special modules]
ruling:
  answer: >
    Yes. The move is immediate, and Business is not over.
  rules: [after-the-er, emergency-room]
  otherwise:
    next-round: {income: 12}
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: emergency room
people:
  C1: [nurse, red psychiatry patient]
  B1: [orange doctor]
# 32 - 20 for the advice, then 20 for an orange patient.
expect: {income: 32}
