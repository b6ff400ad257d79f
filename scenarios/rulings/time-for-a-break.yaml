title: How much time does it take to send three nurses to the cafeteria?
expansions: [amenities]
ruling:
  answer: >
    Each spends 1 to reach an entrance, and the group 1 more: 4. Coming back in Admin takes the group 1. The
    book words the first leg for each person, though its total of 2 could be read as a price for the whole
    group.
  rules: [break-time, time.break, time.break-group]
  otherwise:
    per-group: {time: 3}
clinic:
  A1: psychiatry hub
entrances: [A1 west]
people:
  A1: [3 nurses]
play:
  - move 3 nurses from A1 to cafeteria
# Out 3 + 1, or 2 for the group; back 1.
expect: {time: 5}
