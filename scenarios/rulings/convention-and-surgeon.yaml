title: Can a Medical Convention turn a red doctor into a surgeon?
expansions: [surgeon, events]
ruling:
  answer: >
    No. Red stays red, and then tires as usual.
  rules: [events.convention, surgeon.places]
step: actions
events: {1: medical convention}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  A1: [red doctor]
expect: {count("surgeon"): 0, count("orange doctor"): 1}
