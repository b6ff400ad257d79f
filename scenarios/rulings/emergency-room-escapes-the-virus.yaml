title: Does a patient whom the emergency room sends to another service escape the virus?
expansions: [new special modules, the virus]
ruling:
  answer: >
    Yes. They have changed service by the time that it strikes.
  rules: [emergency-room.service, virus.levels]
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: emergency room
people:
  C1: [nurse, orange cardiology patient]
virus: [cardiology]
# Orange, advised to yellow, then one level worse.
expect: {count("orange patient"): 1}
