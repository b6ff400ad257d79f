title: Do off-duty staff spend time to reach a restroom from the entrance?
expansions: [inside the clinic]
ruling:
  answer: >
    Yes. Free travel is only for people who are already inside.
  rules: [off-duty-travel]
  otherwise:
    free: {time: 0}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  A2: restroom
  B1.1: restroom
entrances: [A1 west]
people:
  outside: [2 off-duty doctors, off-duty nurse, off-duty secretary]
# Two walk two steps, and two walk three.
expect: {time: 10}
