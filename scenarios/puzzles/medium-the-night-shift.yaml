title: The night shift
expansions: [workaholic doctors]
round: 4
money: 3
popularity: 5
clinic:
  A2: operating room
  A3: psychiatry hub
  B2: supply room
  B3: treatment room
  C3: garden
  B2.1: cardiology hub
  B3.1: laboratory
  B3.2: cardiology hub
entrances: [A1 north, A3 south]
people:
  A2: [white doctor, nurse]
  A3: [white doctor]
  B3: [nurse]
  B3.2: [nurse]
  outside: [white doctor, workaholic doctor]
  pre-admissions: [2 orange psychiatry patients, 2 red psychiatry patients]
play:
  - move nurse from B3 to A2
  - move white doctor from outside to A3
  - move workaholic doctor from outside to B3
  - move 2 orange psychiatry patients from pre-admissions to B3
  - move red psychiatry patient from pre-admissions to A2
  - treat red psychiatry patient in A2 with white doctor
  - treat 2 orange psychiatry patients in B3 with workaholic doctor
maximize: [income, -time, money]
expect: {income: 76, time: 11, money: 65}
