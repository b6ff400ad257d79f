# proved: a Hire action takes two of the three options.
title: Nobody hires three at once
expansions: [janitors, secretaries, stretcher bearers, ceo]
for all: {a: [doctor, janitor], b: [nurse, orderly, secretary], c: [stretcher team, ceo]}
claim: not hires_fit(a, b, c)
