title: Can a secretary work in a hub with a medical scanner?
expansions: [secretaries, medical scanner]
ruling:
  answer: >
    Yes. The scanner changes the hub's places for doctors and patients, and says nothing of secretaries.
  rules: [scanner-secretary, secretary.points]
  otherwise:
    does-not-fit: refused
clinic:
  A1: psychiatry hub, medical scanner
entrances: [A1 west]
people:
  outside: [secretary]
notepad: {psychiatry: [white, yellow, orange]}
deal: {patients: []}
# She comes in if she can. Four shifts then need her two queue points beside the usual two.
play:
  - round 2
  - action admit
  - shift psychiatry 3 right
  - shift psychiatry 3 right
  - shift psychiatry 3 right
  - shift psychiatry 3 right
