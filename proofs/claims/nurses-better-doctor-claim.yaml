# refuted at doctor=white, patient=white: a yellow doctor needs a nurse for a white patient.
title: A better doctor never needs more nurses
for all: {doctor: colour, patient: colour}
given: [doctor < red]
claim: nurses_needed(doctor + 1, patient) <= nurses_needed(doctor, patient)
