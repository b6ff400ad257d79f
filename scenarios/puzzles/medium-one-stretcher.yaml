title: One stretcher
expansions: [stretcher bearers]
round: 2
money: 2
popularity: 6
clinic:
  C2: treatment room
  C3: supply room, conveyor
  D2: psychiatry hub
  C2.1: cardiology hub
entrances: [D2 east]
people:
  C2: [white doctor]
  D2: [yellow doctor, nurse]
  outside: [stretcher team]
  pre-admissions: [2 yellow psychiatry patients, orange psychiatry patient, red psychiatry patient]
play:
  - move nurse from D2 to C2
  - move yellow doctor from D2 to C2
  - move yellow psychiatry patient from pre-admissions to C2
  - move yellow psychiatry patient from pre-admissions to C2 by stretcher
  - treat yellow psychiatry patient in C2 with white doctor
  - treat yellow psychiatry patient in C2 with yellow doctor
maximize: [income, -time, money]
expect: {income: 24, time: 4, money: 17}
