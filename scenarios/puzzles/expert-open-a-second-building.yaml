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
require: [layout_score >= 14, treated >= 3]
play:
  - round 5
  - action admit
  - shift psychiatry 3 down
  - admit yellow psychiatry patient
  - action hire
  - hire orderly
  - hire white doctor
  - action admit
  - admit yellow psychiatry patient
  - admit white psychiatry patient
  - move yellow psychiatry patient from pre-admissions to B1
  - move white psychiatry patient from pre-admissions to B1
  - move white doctor from outside to B1
  - move orderly from outside to B2
  - treat yellow psychiatry patient in B1 with yellow doctor
  - treat white psychiatry patient in B1 with white doctor
  - buy 1 popularity
  - round 6
  - action build
  - build cardiology hub at C3
  - build treatment room at D3
  - build supply room at D3.1
  - action admit
  - admit white cardiology patient
  - admit white psychiatry patient
  - action build
  - build conveyor at D3
  - build treatment room at A2
  - move white psychiatry patient from pre-admissions to B1
  - move white cardiology patient from pre-admissions to D3
  - move white doctor from B1 to D3
  - move orange psychiatry patient from pre-admissions to A2
  - treat white psychiatry patient in B1 with white doctor
  - treat white cardiology patient in D3 with white doctor
  - buy 3 popularity
