# proved: a conveyor only adds ways.
title: One more conveyor never lengthens a trip
for all: {clinic: legal clinic, start: space, end: space, module: space}
claim: travel_time(start, end, adding="conveyor", at=module) <= travel_time(start, end)
