title: Can the emergency room send a patient to an empty pediatric treatment room?
expansions: [new special modules, pediatrics]
ruling:
  answer: >
    No. That room holds only a baby, so with no other room the patient is turned away.
  rules: [pediatrics.room, emergency-room.overflow]
  otherwise:
    fully: {income: 4, popularity: 0, 'count("patient")': 1}
step: business
clinic:
  D1: pediatrics hub
  D2: pediatric treatment room
  D3: supply room
  C1: emergency room
people:
  C1: [nurse, yellow psychiatry patient]
expect: {income: 4, popularity: -1, count("patient"): 0}
