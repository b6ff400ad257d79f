title: Does a patient who walks spend time getting from pre-admissions to an entrance?
expansions: [stretcher bearers, hospice]
ruling:
  answer: >
    No, as players of the base game report it. The Hospice page hints at 1 time, which a stretcher would
    then save.
  rules: [time.to-entrance, hospice.to-entrance]
  otherwise:
    1: {time: 5}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [D2 east]
people:
  pre-admissions: [white psychiatry patient]
play:
  - move white psychiatry patient to B1
# Four steps: D2, C2, C1, B1.
expect: {time: 4}
