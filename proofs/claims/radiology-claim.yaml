# depends on radiology-level: if the usual drop follows, a red doctor ends orange.
title: A doctor who studies in Radiology never ends lower
expansions: [new special modules]
for all: {doctor: colour}
claim: next_level(doctor, "radiology", with_patient=true) >= doctor
