# proved: no gap between two marks is wider than 5, and the last gap repeats.
title: On this uneven time track, 5 more time always costs a point
rules: {time-track: [2, 5, 9, 14]}
for all: {time: 0..}
claim: time_penalty(time + 5) > time_penalty(time)
