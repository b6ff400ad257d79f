title: Does a CEO waive the $6 for a restroom that nobody cleans?
expansions: [ceo, inside the clinic]
ruling:
  answer: >
    Yes. The book calls it upkeep, and a CEO skips upkeep.
  rules: [ceo-and-cleaning, ceo.upkeep, inside.dirty]
  otherwise:
    due: {expenses: 12}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: restroom
people:
  B2: [ceo]
  B1: [white patient]
  C1: [off-duty doctor]
play:
  - move white patient to C1
expect: {expenses: 6}
