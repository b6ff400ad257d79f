title: Can I hire a CEO in round II if I already have three hubs?
expansions: [ceo]
ruling:
  answer: >
    No. Each CEO belongs to a round from III to VI, and is discarded at its end.
  rules: [ceo-timing, ceo.first-round]
  refused: ceo-timing
  otherwise:
    any-on-the-desk: {count("ceo"): 1}
round: 2
step: actions
clinic:
  A1: psychiatry hub
  C1: psychiatry hub
  A3: cardiology hub
play:
  - action hire
  - hire ceo
