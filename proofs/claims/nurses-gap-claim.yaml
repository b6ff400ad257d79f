# proved: one nurse for each level between them.
title: A doctor needs as many nurses as the colours are apart
for all: {doctor: colour, patient: colour}
claim: nurses_needed(doctor, patient) == abs(doctor - patient)
