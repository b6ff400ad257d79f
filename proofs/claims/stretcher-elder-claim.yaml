# depends on stretcher-patients: by default an elder may not ride, and so walks.
title: A stretcher always speeds an elder up
expansions: [stretcher bearers, hospice]
for all: {steps: 1..}
claim: trip_time(steps, slow=true, stretcher=true) < trip_time(steps, slow=true)
