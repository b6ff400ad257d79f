title: Does Arson cost 5 popularity once, or for each patient?
expansions: [events]
ruling:
  answer: >
    For each patient, like any death. The sentence can be punctuated either way.
  rules: [arson-penalty, events.arson]
  otherwise:
    flat: {popularity: -5}
round: 2
step: actions
events: {2: arson}
clinic:
  A1: psychiatry hub
  B1: treatment room
  B2: supply room
people:
  B1: [2 white patients]
expect: {popularity: -10}
