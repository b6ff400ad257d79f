title: A short walk
round: 2
money: 5
popularity: 3
clinic:
  C1: treatment room, conveyor
  D1: psychiatry hub, conveyor
  D2: supply room
  C1.1: supply room
  D1.1: laboratory
  D2.1: treatment room
entrances: [B1 north, D1 east]
people:
  C1: [white doctor, yellow doctor]
  D1.1: [white doctor]
  D2.1: [nurse]
  outside: [nurse]
  pre-admissions: [2 yellow psychiatry patients, red psychiatry patient]
play:
  - move nurse from outside to C1
  - move 2 yellow psychiatry patients from pre-admissions to C1
  - treat yellow psychiatry patient in C1 with white doctor
  - treat yellow psychiatry patient in C1 with yellow doctor
  - buy 4 popularity
maximize: [score, money, -time]
expect: {score: 14, money: 5, time: 3}
