# refuted at a=1, b=2: each trip rounds down to 0, and their three steps together cost 1.
title: Two carried trips cost what one trip of their joint length would
expansions: [stretcher bearers]
for all: {a: 0.., b: 0..}
claim: trip_time(a, stretcher=true) + trip_time(b, stretcher=true) == trip_time(a + b, stretcher=true)
