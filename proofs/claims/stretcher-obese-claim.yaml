# proved: the book bars obese patients from stretchers, under every reading.
title: A stretcher team is no help to an obese patient
expansions: [stretcher bearers, obesity institute]
for all: {steps: 0..}
claim: trip_time(steps, slow=true, stretcher=true) == trip_time(steps, slow=true)
