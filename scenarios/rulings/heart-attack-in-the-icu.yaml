title: Is the ICU any protection from a Heart Attack?
expansions: [events, icu]
ruling:
  answer: >
    No, the patient turns red. The ICU does then keep them from dying in Admin.
  rules: [events.heart-attack, icu.stable]
step: actions
events: {1: heart attack}
clinic:
  A1: psychiatry hub
  B1: icu
people:
  B1: [white patient]
expect: {count("red patient"): 1, deaths: 0}
