title: Can a stretcher team carry a pop star?
expansions: [cosmetic surgery, stretcher bearers]
ruling:
  answer: >
    No. Stars come from VIP parking, not from pre-admissions.
  rules: [stretcher-patients, stretcher.carry]
  refused: stretcher-patients
  otherwise:
    anyone: {time: 1}
clinic:
  B1: operating room
entrances: [D1 east]
people:
  outside: [white pop star, stretcher team]
play:
  - move white pop star from outside to B1 by stretcher
