# depends on scanner-as-room: a dish serves treatment rooms, and a scanner may not make a hub one.
title: A dish raises the fee at a scanner
expansions: [satellite tv, medical scanner]
for all: {patient: colour}
claim: fee(patient, "scanner", dish=true) > fee(patient, "scanner")
