title: Nothing works
seed: 23
round: 5
step: actions
done: [hire, admit]
money: 6
clinic:
  A3: treatment room
  B2: treatment room
  C1: treatment room
  C2: psychiatry hub, conveyor
  C3: treatment room
  D2: supply room
  A3.1: cardiology hub
  D2.1: treatment room
entrances: [C3 south]
people:
  C2: [white doctor, nurse]
  outside: [nurse]
  pre-admissions: [yellow psychiatry patient]
notepad:
  psychiatry: [orange, white, yellow]
  cardiology: [white, orange, yellow]
university: [yellow, white]
play:
  - action build
  - build supply room at B3
  - build treatment room at B3.1
  - move white doctor from C2 to C3
  - move nurse from outside to C3
  - move yellow psychiatry patient from pre-admissions to C3
  - treat yellow psychiatry patient in C3 with white doctor
maximize: [score, money, -time]
expect: {score: 10, money: 0, time: 3}
