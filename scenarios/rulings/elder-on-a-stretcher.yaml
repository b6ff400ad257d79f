title: Can a stretcher team carry an elder?
expansions: [hospice, stretcher bearers]
ruling:
  answer: >
    No. Teams fetch patients from pre-admissions, where an elder never is. This one must walk, for 8 time.
  rules: [stretcher-patients, stretcher.carry]
  refused: stretcher-patients
  otherwise:
    anyone: {time: 1}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [D1 east]
people:
  hospice: [elder]
  outside: [stretcher team]
# Three steps, divided by 3.
play:
  - move elder from hospice to B1 by stretcher
