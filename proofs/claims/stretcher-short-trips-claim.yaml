# proved: 2 divided by 3 rounds down to 0.
title: A carried trip of two steps is free
expansions: [stretcher bearers]
for all: {steps: 0..2}
claim: trip_time(steps, stretcher=true) == 0
