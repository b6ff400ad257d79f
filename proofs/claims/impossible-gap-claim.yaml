# vacuous: white and red are only three levels apart.
title: A treatment that needs four nurses pays the red fee
for all: {doctor: colour, patient: colour}
given: ["nurses_needed(doctor, patient) >= 4"]
claim: fee(patient) == fee(red)
