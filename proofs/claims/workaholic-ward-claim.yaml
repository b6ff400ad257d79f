# refuted at crowd=4 white psychiatry patients, 1 workaholic doctor: only white ones come four at a time.
title: Even with a bed, a treatment room never holds four patients
expansions: [beds, workaholic doctors]
rules: {beds.workaholic: may-enter}
for all: {crowd: "crowd in treatment room, bed"}
claim: count("patient") <= 3
