```yaml
Title: “Zoë’s café: round 3”
board: 4×3	# the big one
expansions: Stretcher Bearers, beds
money: $12
round: 3
clinic: {A1: Psychiatry Service Hub, B2: supply room, B1: [treatment room, bed, nurse]}
entrances: A1 west
people:
    outside: [white doctor, stretcher team]
    pre admissions: 2 yellow psychiatry patients
play:
  3:
  - move yellow psychiatry patient to B1 by stretcher.
  - Move white doctor to B1
expect: [count("bed", floor=0) == 1, max(income, 0) >= 12]
```
