# proved: $2 for each adjacent garden.
title: In a treatment room each garden adds $2
for all: {patient: colour, gardens: 0..}
claim: fee(patient, gardens=gardens) == fee(patient) + 2 * gardens
