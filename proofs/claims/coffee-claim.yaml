# proved: under each reading a step with coffee costs at most the usual time.
title: Coffee never slows anyone down
expansions: [coffeemaker, hospice, stretcher bearers]
for all: {steps: 0.., cups: 0.., carried: bool, slow: bool}
given: [cups <= steps]
claim: trip_time(steps, cups, carried, slow) <= trip_time(steps, 0, carried, slow)
