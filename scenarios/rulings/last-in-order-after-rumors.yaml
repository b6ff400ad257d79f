title: "Vicious Rumors made me last in turn order: do I pay for the waiting pregnant women?"
expansions: [obstetrics, events]
ruling:
  answer: >
    Not unless you also have the most popularity.
  rules: [leader, obstetrics.publicity]
  otherwise:
    by-turn-order: {popularity: 1}
players: 2
round: 2
popularity: 5
rivals: {popularity: 20}
events: {2: vicious rumors}
university: [white, 2 pregnant women]
expect: {popularity: 5}
