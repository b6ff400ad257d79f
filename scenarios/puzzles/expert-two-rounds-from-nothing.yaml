title: Two rounds from nothing
round: 2
until: 3
step: actions
money: 0
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [B1 north]
people:
  B1: [white doctor]
notepad: {psychiatry: [yellow, white], cardiology: [white, orange]}
university: [yellow, white]
deal: {patients: [white, yellow, white, white, yellow, white, white, orange], doctors: [white, yellow]}
require: [income >= 32, deaths == 0]
play:
  - round 2
  - action build
  - action hire
  - action admit
  - admit white psychiatry patient
  - admit yellow psychiatry patient
  - move white psychiatry patient from pre-admissions to B1
  - treat white psychiatry patient in B1 with white doctor
  - round 3
  - action build
  - build garden at C1
  - action hire
  - hire yellow doctor
  - action admit
  - admit white psychiatry patient
  - admit yellow psychiatry patient
  - move yellow psychiatry patient from pre-admissions to B1
  - move yellow doctor from outside to B1
  - move white psychiatry patient from pre-admissions to B1
  - treat yellow psychiatry patient in B1 with yellow doctor
  - treat white psychiatry patient in B1 with white doctor
  - buy 5 popularity
