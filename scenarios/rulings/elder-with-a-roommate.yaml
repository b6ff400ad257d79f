title: Can an elder be treated once the other patient in the room is cured?
expansions: [hospice]
ruling:
  answer: >
    Not in that round. We judge the room as care begins, since otherwise the limit would hardly ever matter.
  rules: [elder-roommate, hospice.alone]
  otherwise:
    in-turn: {income: 18}
step: business
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [white doctor, nurse, white patient, elder]
# The best of 8 for the white patient and nothing for the elder, or 8 + 10.
expect: {income: 8}
