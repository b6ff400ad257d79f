title: Can a stretcher team carry a baby?
expansions: [pediatrics, stretcher bearers]
ruling:
  answer: >
    No. Babies go straight to an entrance, and never pass through pre-admissions.
  rules: [stretcher-patients, pediatrics.row]
  refused: stretcher-patients
  otherwise:
    anyone: {time: 0}
clinic:
  D1: pediatrics hub
  D2: pediatric treatment room
  D3: supply room
entrances: [D1 north]
people:
  outside: [baby, stretcher team]
# Two steps, divided by 3 and rounded down.
play:
  - move baby to D2 by stretcher
