# refuted at a=nurse, b=secretary: they share an option.
title: Any two different staff can be hired together
expansions: [secretaries, stretcher bearers]
for all: {a: [doctor, nurse], b: [stretcher team, secretary]}
claim: hires_fit(a, b)
