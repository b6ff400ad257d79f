title: Can a nurse take a capsule to the ICU?
expansions: [pharmacy, icu]
ruling:
  answer: >
    No, only to a treatment room.
  rules: [pharmacy.carry]
  refused: pharmacy.carry
clinic:
  A1: psychiatry hub
  B1: icu
people:
  A1: [nurse, white capsule]
play:
  - move nurse to B1 with white capsule
