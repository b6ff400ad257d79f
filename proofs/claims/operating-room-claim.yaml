# proved: the room counts as one nurse.
title: An operating room saves one nurse whenever any is needed
for all: {doctor: colour, patient: colour}
claim: nurses_needed(doctor, patient, room="operating room") == max(nurses_needed(doctor, patient) - 1, 0)
