title: A second opinion
round: 4
step: actions
done: [admit]
money: 5
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  A1: [white doctor]
  B1: [nurse]
  pre-admissions: [orange psychiatry patient, white psychiatry patient]
university: [yellow, white]
notepad: {psychiatry: [white, white, white, white], cardiology: [white, yellow, white, yellow]}
maximize: [income, -time, money]
play:
  - action build
  - build garden at C1
  - action hire
  - hire yellow doctor from space 1
  - move white doctor from A1 to B1
  - move yellow doctor from outside to B1
  - move orange psychiatry patient from pre-admissions to B1
  - move white psychiatry patient from pre-admissions to B1
  - treat orange psychiatry patient in B1 with yellow doctor
  - treat white psychiatry patient in B1 with white doctor
expect: {income: 32, time: 7, money: 24}
