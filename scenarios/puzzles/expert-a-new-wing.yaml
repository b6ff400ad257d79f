title: A new wing
round: 2
step: actions
money: 7
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  B1: [white doctor]
  pre-admissions: [yellow psychiatry patient]
notepad: {psychiatry: [white, yellow], cardiology: [orange, yellow]}
university: [orange, yellow]
deal: {patients: [white, white, yellow, white, white, yellow]}
maximize: [score, money, -time]
play:
  - action build
  - build operating room at D1
  - build psychiatry hub at D2
  - action hire
  - hire yellow doctor from space 2
  - action admit
  - admit yellow psychiatry patient
  - move white doctor from B1 to D1
  - move yellow doctor from outside to B1
  - move yellow psychiatry patient from pre-admissions to B1
  - move yellow psychiatry patient from pre-admissions to D1
  - treat yellow psychiatry patient in B1 with yellow doctor
  - treat yellow psychiatry patient in D1 with white doctor
  - buy 5 popularity
expect: {score: 16, time: 10, money: 1}
