title: Does a patient who stays in the ICU for two rounds pay twice?
expansions: [icu]
ruling:
  answer: >
    Yes, the full fee for their colour each time. Only the emergency room is said to pay a difference.
  rules: [icu-fee, icu.levels]
  otherwise:
    difference: {income: 32}
step: business
clinic:
  A1: psychiatry hub
  B1: icu
people:
  B1: [red doctor, nurse, red patient]
play:
  - round 2
# Red, then yellow: 32 + 12. By difference: (32 - 12) + 12.
expect: {income: 44}
