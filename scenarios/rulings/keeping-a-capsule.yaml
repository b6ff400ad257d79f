title: Does a capsule that I bought but did not use expire?
expansions: [pharmacy]
ruling:
  answer: >
    No. Only those still in the pharmacy do.
  rules: [unspent-capsule, pharmacy.draws]
  otherwise:
    expires: {income: 0}
step: admin
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  B1: [nurse, white capsule]
notepad: {psychiatry: [white, white]}
play:
  - round 2
  - action admit
  - admit white psychiatry patient
  - move white psychiatry patient to B1
expect: {income: 8}
