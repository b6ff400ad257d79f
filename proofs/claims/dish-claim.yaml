# proved: $3 under a dish.
title: A dish is worth more than a garden
expansions: [satellite tv]
for all: {patient: colour, gardens: 0..}
claim: fee(patient, gardens=gardens, dish=true) > fee(patient, gardens=gardens + 1)
