# refuted at patient=white: yellow pays $12, not $16.
title: Each level doubles the fee
for all: {patient: white..orange}
claim: fee(patient + 1) == 2 * fee(patient)
