title: Four in the queue
round: 5
money: 4
popularity: 8
clinic:
  B1: treatment room
  C1: psychiatry hub
  D1: treatment room
  B1.1: supply room
  C1.1: treatment room
entrances: [B1 north, D1 east]
people:
  B1: [nurse]
  C1.1: [white doctor, nurse]
  D1: [white doctor]
  pre-admissions: [2 yellow psychiatry patients, orange psychiatry patient, red psychiatry patient]
play:
  - move nurse from C1.1 to B1
  - move white doctor from C1.1 to B1
  - move white doctor from D1 to B1
  - move 2 yellow psychiatry patients from pre-admissions to B1
  - treat 2 yellow psychiatry patients in B1 with white doctor
maximize: [income, -time, money]
expect: {income: 24, time: 8, money: 19}
