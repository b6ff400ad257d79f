title: Can a nurse go to the dormitory?
expansions: [amenities]
ruling:
  answer: >
    No. Read to the letter anyone may go, but only doctors gain by it or ever come back.
  rules: [dormitory, amenities.break]
  refused: dormitory
  otherwise:
    anyone: {'count("nurse", at="dormitory")': 1}
clinic:
  A1: psychiatry hub
entrances: [A1 west]
people:
  A1: [nurse]
play:
  - move nurse to dormitory
  - round 3
