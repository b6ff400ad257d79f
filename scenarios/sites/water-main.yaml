title: Water main, a short trench (our own example, not an official site)
expansions: [urban design, underground utility work]
step: setup
clinic:
  C1: utility work
  C2: utility work
card: two-cottages
