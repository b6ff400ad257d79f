title: Two nurses
round: 2
money: 4
popularity: 2
clinic:
  C1: laboratory
  C2: psychiatry hub
  C3: treatment room
  C3.1: supply room, conveyor
entrances: [D3 south]
people:
  C1: [white doctor]
  C2: [white doctor]
  outside: [2 nurses]
  pre-admissions: [2 yellow psychiatry patients, 2 orange psychiatry patients]
play:
  - move white doctor from C1 to C3
  - move white doctor from C2 to C3
  - move 2 nurses from outside to C3
  - move 2 yellow psychiatry patients from pre-admissions to C3
  - treat 2 yellow psychiatry patients in C3 with white doctor
maximize: [income, -time, money]
expect: {income: 24, time: 11, money: 20}
