# proved: the book divides by 3 and rounds down.
title: Three carried steps cost one time
expansions: [stretcher bearers]
for all: {steps: 0..}
claim: trip_time(steps + 3, stretcher=true) == trip_time(steps, stretcher=true) + 1
