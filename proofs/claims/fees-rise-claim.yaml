# proved: $8, $12, $20, $32.
title: A sicker patient pays more
for all: {patient: white..orange, gardens: 0..}
claim: fee(patient + 1, gardens=gardens) > fee(patient, gardens=gardens)
