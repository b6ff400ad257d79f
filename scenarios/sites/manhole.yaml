title: Manhole, one space of utility work (our own example, not an official site)
expansions: [urban design, underground utility work]
step: setup
clinic:
  C2: utility work
card: terraces
