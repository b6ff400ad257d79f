title: The top floor
round: 3
money: 3
popularity: 7
clinic:
  B2: garden
  B3: garden
  C2: treatment room
  C3: supply room
  D2: psychiatry hub
  D3: treatment room
  C3.1: cardiology hub
  C3.2: laboratory
entrances: [D3 east]
people:
  C2: [nurse]
  C3.1: [white doctor]
  D3: [nurse]
  outside: [white doctor]
  pre-admissions: [yellow psychiatry patient, orange psychiatry patient, 2 red psychiatry patients]
play:
  - move nurse from C2 to D3
  - move white doctor from C3.1 to C3.2
  - move white doctor from outside to D3
  - move orange psychiatry patient from pre-admissions to D3
  - treat orange psychiatry patient in D3 with white doctor
  - buy 2 popularity
maximize: [score, money, -time]
expect: {score: 7, money: 5, time: 5}
