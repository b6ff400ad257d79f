title: Does a surgeon in a restroom still earn 2 popularity?
expansions: [surgeon, inside the clinic]
ruling:
  answer: >
    Yes. That comes from employing one, wherever they are.
  rules: [effects-from-restroom, surgeon.popularity]
  otherwise:
    off: {popularity: 0}
money: 30
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: restroom
people:
  A1: [surgeon]
  C1: [off-duty nurse]
play:
  - move surgeon to C1
expect: {popularity: 2}
