title: What if the virus kills more patients than the morgue has room for?
expansions: [the virus, morgue]
ruling:
  answer: >
    The morgue takes as many as fit, and the rest cost 5 popularity each.
  rules: [capacity.morgue, virus.levels]
clinic:
  C2: morgue
people:
  pre-admissions: [3 orange psychiatry patients]
so far: {bodies: 2}
# Two at $32; the third is an ordinary death.
expect: {money: 79, popularity: -5, bodies: 4}
