# refuted at patient=white, gardens=4: half of $8 + $8 is the whole $8.
title: Outpatient services always pay less than a bare treatment room
for all: {patient: colour, gardens: 0..4}
claim: fee(patient, "outpatient services", gardens) < fee(patient)
