title: Does a bed make room for a second obese patient?
expansions: [obesity institute, beds]
ruling:
  answer: >
    No. Their room holds one patient and the bariatric surgeon, bed or no bed.
  rules: [beds.usual-use, fee.obese-patient]
  refused: capacity.treatment-room.bariatric.obese-patient
  otherwise:
    every-use: refused
clinic:
  A1: supply room
  A1.1: treatment room
  A1.2: bariatric hub
  B1: treatment room
  B1.1: supply room
  B1.2: treatment room, bed
people:
  B1.2: [obese patient]
  A1.2: [obese patient]
play:
  - move obese patient from A1.2 to B1.2
