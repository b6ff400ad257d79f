# proved: 50% more than the total, gardens included, rounded down.
title: Resuscitation pays half as much again
expansions: [new special modules]
for all: {patient: colour, gardens: 0..}
claim: fee(patient, "resuscitation", gardens) == fee(patient, gardens=gardens) * 3 // 2
