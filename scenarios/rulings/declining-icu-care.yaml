title: May I leave an ICU patient untreated?
expansions: [icu]
ruling:
  answer: >
    Not if the right staff are there.
  rules: [icu.care]
  refused: icu.care
step: business
clinic:
  A1: psychiatry hub
  B1: icu
people:
  B1: [red doctor, red patient]
play:
  - treat nobody in B1
