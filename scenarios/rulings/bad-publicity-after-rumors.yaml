title: After Vicious Rumors, does the most popular player still get the bad publicity?
expansions: [obstetrics, events]
ruling:
  answer: >
    Yes. The rule names the player with the most popularity; turn order is only its gloss.
  rules: [leader, obstetrics.publicity]
  otherwise:
    by-turn-order: {popularity: 20}
players: 2
round: 2
popularity: 20
rivals: {popularity: 5}
events: {2: vicious rumors}
university: [white, 2 pregnant women]
expect: {popularity: 16}
