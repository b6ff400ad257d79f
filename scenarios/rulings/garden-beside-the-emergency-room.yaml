title: Does a garden add to the emergency room's income?
expansions: [new special modules]
ruling:
  answer: >
    No, on either reading. Advice is no treatment, and its table gives fixed sums.
  rules: [gardens-at-specials, emergency-room]
  otherwise:
    ignored: {income: 8}
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: emergency room
  D1: garden
people:
  C1: [nurse, orange psychiatry patient]
# 20 - 12.
expect: {income: 8}
