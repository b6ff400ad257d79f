title: The garden room
expansions: [hospice]
round: 5
money: 3
popularity: 8
clinic:
  B1: garden
  B2: garden
  B3: treatment room
  C1: psychiatry hub, conveyor
  C2: treatment room
  C3: supply room
entrances: [B3 south]
people:
  B3: [white doctor]
  hospice: [elder]
  outside: [white doctor, 2 nurses]
  pre-admissions: [3 yellow psychiatry patients, orange psychiatry patient]
play:
  - move white doctor from B3 to C2
  - move 2 nurses from outside to C2
  - move white doctor from outside to C2
  - move 2 yellow psychiatry patients from pre-admissions to C2
  - treat 2 yellow psychiatry patients in C2 with white doctor
maximize: [income, -time, money]
expect: {income: 30, time: 17, money: 23}
