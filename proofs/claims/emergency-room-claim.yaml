# proved: the advice pays the difference between the two fees.
title: Going through the Emergency Room neither makes nor loses money
expansions: [new special modules]
for all: {patient: yellow..red}
claim: fee(patient, "emergency room") + fee(patient - 1) == fee(patient)
