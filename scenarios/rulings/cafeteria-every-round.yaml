title: Can a nurse just back from the cafeteria go straight there again?
expansions: [amenities]
ruling:
  answer: >
    Yes. Only new hires are barred from a break.
  rules: [break-again, amenities.meal]
  otherwise:
    after-coming-in: refused
clinic:
  A1: psychiatry hub
entrances: [A1 west]
people:
  A1: [nurse]
play:
  - move nurse to cafeteria
  - round 2
  - move nurse to cafeteria
  - round 3
  - move nurse to cafeteria
# 15 + 3 meals at 6, less wage and upkeep of 2 a round.
expect: {money: 27}
