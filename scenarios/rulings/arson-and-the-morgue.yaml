title: Does a patient who dies in Arson go to the morgue?
expansions: [events, morgue]
ruling:
  answer: >
    No. The morgue's rule stands under Admin, and Arson says to remove the patient from the game.
  rules: [morgue-deaths, events.arson, morgue.payment]
  otherwise:
    any: {popularity: 0, money: 45}
round: 2
step: actions
events: {2: arson}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
  C2: morgue
people:
  B1: [white patient]
# 15, less upkeep 2; the morgue would pay 32.
expect: {popularity: -5, money: 13}
