title: Open a second building
round: 5
until: end
step: actions
money: 4
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  B1: [yellow doctor]
notepad: {psychiatry: [white, yellow], cardiology: [yellow, white]}
university: [orange, white]
deal: {patients: [white, white, yellow, white, white, yellow, orange, white], doctors: [white, yellow]}
require: [layout_score >= 14, income >= 44]
play:
  - round 5
  - action admit
  - admit yellow psychiatry patient
  - admit white psychiatry patient
  - action build
  - build garden at C1
  - action hire
  - hire white doctor
  - move yellow psychiatry patient from pre-admissions to B1
  - move white psychiatry patient from pre-admissions to B1
  - move white doctor from outside to B1
  - treat yellow psychiatry patient in B1 with yellow doctor
  - treat white psychiatry patient in B1 with white doctor
  - buy 2 popularity
  - round 6
  - action admit
  - admit yellow psychiatry patient
  - admit white psychiatry patient
  - action build
  - build treatment room at A2
  - build operating room at D3
  - action build
  - build psychiatry hub at D2
  - build treatment room at D1
  - build supply room at D1.1
  - move yellow psychiatry patient from pre-admissions to D3
  - move white doctor from B1 to D3
  - move white psychiatry patient from pre-admissions to B1
  - treat white psychiatry patient in B1 with white doctor
  - treat yellow psychiatry patient in D3 with white doctor
  - buy 1 popularity
