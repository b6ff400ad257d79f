title: "The ICU's example has two doctors deliver a baby: does it hold two?"
expansions: [icu, obstetrics]
ruling:
  answer: >
    No. That example was copied from Obstetrics by mistake.
  rules: [icu.stray-example, capacity.icu.doctor]
  refused: capacity.icu.doctor
clinic:
  A1: psychiatry hub
  B1: icu
people:
  A1: [2 yellow doctors]
play:
  - move 2 yellow doctors to B1
