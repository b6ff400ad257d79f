# refuted at steps=1: one carried step is free already.
title: A coffeemaker on the way always saves a stretcher some time
expansions: [coffeemaker, stretcher bearers]
for all: {steps: 1..}
claim: trip_time(steps, coffee=1, stretcher=true) < trip_time(steps, stretcher=true)
