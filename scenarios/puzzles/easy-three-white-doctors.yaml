title: Three white doctors
round: 2
money: 3
popularity: 1
clinic:
  A1: treatment room
  A2: psychiatry hub
  A3: operating room
  B1: supply room
  B2: treatment room
  B3: garden
  C1: treatment room
  A2.1: supply room, conveyor
entrances: [A3 west]
people:
  A1: [white doctor, nurse]
  A3: [white doctor]
  B2: [white doctor]
  outside: [nurse]
  pre-admissions: [2 yellow psychiatry patients, orange psychiatry patient, red psychiatry patient]
play:
  - move nurse from A1 to B2
  - move nurse from outside to A3
  - move orange psychiatry patient from pre-admissions to A3
  - move yellow psychiatry patient from pre-admissions to B2
  - treat orange psychiatry patient in A3 with white doctor
  - treat yellow psychiatry patient in B2 with white doctor
maximize: [income, -time, money]
expect: {income: 36, time: 7, money: 26}
