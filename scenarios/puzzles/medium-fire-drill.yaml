title: Fire drill
expansions: [fire extinguishers, satellite tv]
round: 3
money: 5
popularity: 4
clinic:
  C2: treatment room, conveyor
  C3: psychiatry hub
  D2: supply room, fire extinguisher
  D3: treatment room
entrances: [D1 east]
people:
  C2: [2 white doctors, nurse]
  D3: [nurse]
  outside: [white doctor]
  pre-admissions: [2 yellow psychiatry patients, 2 orange psychiatry patients]
play:
  - move white doctor from outside to D3
  - move yellow psychiatry patient from pre-admissions to C2
  - move yellow psychiatry patient from pre-admissions to D3
  - treat yellow psychiatry patient in C2 with white doctor
  - treat yellow psychiatry patient in D3 with white doctor
maximize: [income, -time, money]
expect: {income: 30, time: 11, money: 26}
