# refuted at doctor=white: there is no level below white.
title: Every doctor at work drops a level
for all: {doctor: colour}
claim: next_level(doctor) == doctor - 1
