# proved: a surgeon is a red doctor and a nurse in one.
title: A surgeon never needs more nurses than a red doctor
expansions: [surgeon]
for all: {patient: colour}
claim: nurses_needed("surgeon", patient, "operating room") <= nurses_needed(red, patient, "operating room")
