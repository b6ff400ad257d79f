title: Can the gynecologist see a pop star?
expansions: [gynecologists, cosmetic surgery]
ruling:
  answer: >
    Yes, to sell a pill, and for nothing else.
  rules: [fee.pill, gynecologists.alone]
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C1: supply room
entrances: [A1 west]
people:
  B1: [gynecologist]
  outside: [white pop star]
play:
  - move white pop star from outside to B1
# The pill's 12, and 4 from the star's limousine.
expect: {income: 16}
