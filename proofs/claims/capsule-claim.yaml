# proved: one nurse handles the capsule, and the rest bridge the gap.
title: A capsule takes one nurse more than a doctor of its colour
expansions: [pharmacy]
for all: {dose: colour, patient: colour}
claim: nurses_needed(dose, patient, capsule=true) == nurses_needed(dose, patient) + 1
