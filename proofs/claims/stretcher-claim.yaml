# proved: a third of a whole number, rounded down, is never more than the number.
title: A stretcher never slows a patient down
expansions: [stretcher bearers]
for all: {steps: 0..}
claim: trip_time(steps=steps, stretcher=true) <= trip_time(steps=steps)
