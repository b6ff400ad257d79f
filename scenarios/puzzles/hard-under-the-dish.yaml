title: Something to watch
expansions: [satellite tv, beds]
round: 5
step: actions
done: [hire, admit]
money: 6
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [B1 north]
people:
  A1: [2 white doctors, yellow doctor]
  pre-admissions: [2 white psychiatry patients, yellow psychiatry patient]
maximize: [income, -time, money]
play:
  - action build
  - build bed at B1
  - build satellite dish at B1.1
  - move 2 white doctors from A1 to B1
  - move yellow doctor from A1 to B1
  - move 2 white psychiatry patients from pre-admissions to B1
  - move yellow psychiatry patient from pre-admissions to B1
  - treat 2 white psychiatry patients in B1 with white doctor
  - treat yellow psychiatry patient in B1 with yellow doctor
expect: {income: 37, time: 6, money: 30}
