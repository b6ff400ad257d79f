title: Can a stretcher team carry an obese patient?
expansions: [obesity institute, stretcher bearers]
ruling:
  answer: >
    No, although they do wait in pre-admissions.
  rules: [obesity.step, stretcher.carry]
  refused: stretcher.carry
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  pre-admissions: [psychiatry obese patient]
  outside: [stretcher team]
play:
  - move obese patient to A1 by stretcher
