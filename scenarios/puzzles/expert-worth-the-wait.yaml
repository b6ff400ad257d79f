title: Worth the wait
round: 4
until: 5
money: 1
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  A2: laboratory
entrances: [A1 west]
people:
  A1: [yellow doctor]
  B1: [nurse]
  pre-admissions: [orange psychiatry patient]
deal: {patients: [white, white, white, white, white, white, white, white]}
require: [deaths == 0, treated == 1]
maximize: [income, -time, money]
play:
  - round 4
  - move yellow doctor from A1 to A2
  - move orange psychiatry patient from pre-admissions to B1
  - round 5
  - move red doctor from A2 to B1
  - treat red psychiatry patient in B1 with red doctor
expect: {income: 32, time: 5, money: 23}
