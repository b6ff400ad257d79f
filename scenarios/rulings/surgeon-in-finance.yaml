title: Can a surgeon be one of the three doctors in Finance?
expansions: [surgeon, new special modules]
ruling:
  answer: >
    No. A surgeon goes to an operating room or waits in a hub.
  rules: [surgeon.places, finance.doctors]
  refused: no-seat
clinic:
  A1: psychiatry hub
  B1: finance
people:
  A1: [surgeon]
  B1: [2 white doctors]
play:
  - move surgeon to B1
