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
require: [income >= 36, deaths == 0]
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
  - action hire
  - hire orange doctor
  - action build
  - action admit
  - admit white psychiatry patient
  - admit yellow psychiatry patient
  - move orange psychiatry patient from pre-admissions to B1
  - move orange doctor from outside to B1
  - move white psychiatry patient from pre-admissions to B1
  - treat orange psychiatry patient in B1 with orange doctor
  - treat white psychiatry patient in B1 with white doctor
  - buy 7 popularity
