# proved: 3 and 3, where a room holds 2 and 2.
title: A bed adds one doctor and one patient
expansions: [beds]
for all: {person: [doctor, patient]}
claim: capacity("treatment room", person, bed=true) == capacity("treatment room", person) + 1
