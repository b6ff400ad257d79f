title: Roadworks, the southern edge dug up (our own example, not an official site)
expansions: [urban design, underground utility work]
step: setup
clinic:
  B3: utility work
  C3: utility work
  D3: utility work
card: gateposts
