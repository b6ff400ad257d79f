title: With Cosmetic Surgery, can a surgeon use a second operating room?
expansions: [cosmetic surgery, surgeon]
ruling:
  answer: >
    Yes. Only the starting one is kept for stars; otherwise a surgeon could never treat anyone.
  rules: [cosmetic-rooms, surgeon.places]
  otherwise:
    all: refused
clinic:
  A1: psychiatry hub
  A2: operating room
  B1: operating room
entrances: [A1 west]
people:
  A2: [plastic surgeon]
  A1: [surgeon]
  pre-admissions: [red psychiatry patient]
play:
  - move surgeon to B1
  - move red psychiatry patient to B1
expect: {income: 32}
