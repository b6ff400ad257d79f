# proved: one keeps the level, and the other raises it.
title: The dormitory is at least as good for a doctor as the cafeteria
expansions: [amenities]
for all: {doctor: colour}
claim: next_level(doctor, "dormitory") >= next_level(doctor, "cafeteria") >= next_level(doctor)
