title: Does Radiology earn popularity?
expansions: [new special modules]
ruling:
  answer: >
    Yes, 1 for each use. The printed note is garbled, and could be only a remark about turn order.
  rules: [radiology-note, radiology.popularity]
  otherwise:
    nothing: {popularity: 0}
step: admin
clinic:
  A1: psychiatry hub
  B1: radiology
people:
  B1: [white doctor, white patient]
play:
  - round 3
# Three Admins; the patient ends red, and alive.
expect: {popularity: 3}
