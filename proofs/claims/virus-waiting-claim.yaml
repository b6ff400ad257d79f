# depends on virus-deaths-waiting: pre-admissions may not count as the clinic.
title: Every death costs 5 popularity
expansions: [the virus]
for all: {room: [treatment room, pre-admissions], patient: orange..red}
claim: death_penalty(patient, room, virus=true) == 5
