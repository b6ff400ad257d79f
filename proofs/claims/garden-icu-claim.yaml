# depends on gardens-at-specials: the books name gardens only for treatment rooms and Resuscitation.
title: A garden raises the fee in an ICU
expansions: [icu]
for all: {patient: colour}
claim: fee(patient, "icu", gardens=1) > fee(patient, "icu")
