title: Can a surgeon go to the cafeteria?
expansions: [surgeon, amenities]
ruling:
  answer: >
    No. A surgeon with nobody to operate on must wait in a hub.
  rules: [surgeon.places, amenities.special-doctors]
  refused: amenities.special-doctors
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
entrances: [A1 west]
people:
  A1: [surgeon]
play:
  - move surgeon to cafeteria
