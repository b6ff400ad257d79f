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
  - move orange psychiatry patient from pre-admissions to B1
  - move yellow doctor from A1 to B1
  - treat orange psychiatry patient in B1 with yellow doctor
  - buy 1 popularity
  - round 5
  - action build
  - build supply room at D2
  - build garden at C1
  - action hire
  - hire white doctor
  - hire nurse
  - action admit
  - admit white psychiatry patient
  - admit white psychiatry patient
  - move white psychiatry patient from pre-admissions to B1
  - move white psychiatry patient from pre-admissions to B1
  - move white doctor from outside to B1
  - move nurse from outside to A1
  - treat white psychiatry patient in B1 with white doctor
  - treat white psychiatry patient in B1 with white doctor
  - buy 3 popularity
expect: {income: 40}
