title: Must an orderly clean a used restroom, even when leaving it dirty would be cheaper?
expansions: [inside the clinic, ceo]
ruling:
  answer: >
    Yes. With an orderly in a supply room there is no choice, and the walk and the work take time.
  rules: [time.cleaning, inside.dirty]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C2: restroom
people:
  B2: [orderly, ceo]
  B1: [white patient]
  C2: [off-duty doctor]
play:
  - move white patient to C2
# The encounter 2, one step each way, cleaning 2.
expect: {time: 6}
