# proved: an elder spends 2 for each step.
title: An elder takes twice as long
expansions: [hospice]
for all: {steps: 0..}
claim: trip_time(steps, slow=true) == 2 * trip_time(steps)
