# proved: only the closer doctor needs nurses.
title: A second doctor in Resuscitation never adds a nurse
expansions: [new special modules]
for all: {first: colour, second: colour, patient: colour}
claim: nurses_needed(first, patient, "resuscitation", second_doctor=second) <= nurses_needed(first, patient)
