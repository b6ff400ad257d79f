title: Can a cardiology patient go from the emergency room to a psychiatry room?
expansions: [new special modules]
ruling:
  answer: >
    Yes, any service will do. We take it that the room must work, and that the patient then belongs to its
    service.
  rules: [emergency-room.service, emergency-room]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: emergency room
people:
  C1: [nurse, yellow cardiology patient]
  B1: [white doctor]
# 4 for the advice, 8 for the cure.
expect: {income: 12}
