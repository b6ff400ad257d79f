title: The back of the queue
round: 3
step: actions
done: [hire]
money: 1
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  B1: [red doctor, orange doctor]
notepad: {psychiatry: [white, red, white, white], cardiology: [yellow, white, orange, white]}
deal: {patients: [white, yellow, white, yellow]}
maximize: [income, -time, money]
play:
  - action admit
  - shift psychiatry 3 down
  - admit white psychiatry patient
  - action admit
  - admit orange psychiatry patient
  - admit red psychiatry patient
  - move orange psychiatry patient from pre-admissions to B1
  - move red psychiatry patient from pre-admissions to B1
  - treat orange psychiatry patient in B1 with orange doctor
  - treat red psychiatry patient in B1 with red doctor
expect: {income: 52, time: 4, money: 43}
