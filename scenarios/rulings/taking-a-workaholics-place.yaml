title: Can a doctor coming back from a restroom take the place of a workaholic who leaves that round?
expansions: [workaholic doctors, inside the clinic]
ruling:
  answer: >
    No. The workaholic is the last to go, so the room is still full.
  rules: [workaholic.leaves-last, inside.return, workaholic.leaves]
  refused: capacity.treatment-room.doctor
money: 30
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: restroom
people:
  B1: [workaholic doctor, white doctor, red patient]
  A1: [yellow doctor]
  C1: [off-duty nurse]
play:
  - move yellow doctor to C1
  - return doctor to B1
