title: The scanner
expansions: [medical scanner]
round: 4
money: 4
popularity: 9
clinic:
  C2: garden
  C3: treatment room
  D1: psychiatry hub, medical scanner
  D2: treatment room
  D3: supply room
  D1.1: laboratory
entrances: [C1 north]
people:
  C3: [nurse]
  D1: [yellow doctor, 2 nurses]
  D1.1: [white doctor]
  pre-admissions: [2 yellow psychiatry patients, 2 orange psychiatry patients]
play:
  - move nurse from D1 to D2
  - move yellow doctor from D1 to D2
  - move white doctor from D1.1 to D1
  - move orange psychiatry patient from pre-admissions to D1
  - move orange psychiatry patient from pre-admissions to D2
  - treat orange psychiatry patient in D1 with white doctor
  - treat orange psychiatry patient in D2 with yellow doctor
  - buy 9 popularity
maximize: [score, money, -time]
expect: {score: 17, money: 5, time: 8}
