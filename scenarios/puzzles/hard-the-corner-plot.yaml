title: One plot, two rooms
round: 3
step: actions
done: [hire, admit]
money: 2
clinic:
  A1: psychiatry hub
  B1: treatment room
  A2: treatment room
  C1: supply room
  A3: supply room
entrances: [A1 west]
people:
  B1: [yellow doctor, yellow psychiatry patient]
  A2: [white doctor]
  A1: [orange doctor]
  pre-admissions: [orange psychiatry patient, white psychiatry patient]
maximize: [income, -time, money]
play:
  - action build
  - build garden at B2
  - build entrance at A2 west
  - move orange doctor from A1 to A2
  - move orange psychiatry patient from pre-admissions to A2
  - move white psychiatry patient from pre-admissions to A2
  - treat orange psychiatry patient in A2 with orange doctor
  - treat white psychiatry patient in A2 with white doctor
  - treat yellow psychiatry patient in B1 with yellow doctor
expect: {income: 46, time: 3, money: 34}
