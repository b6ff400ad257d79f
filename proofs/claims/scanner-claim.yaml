# proved: both have one nurse built in.
title: A scanner needs the same nurses as an operating room
expansions: [medical scanner]
for all: {doctor: colour, patient: colour}
claim: nurses_needed(doctor, patient, room="scanner") == nurses_needed(doctor, patient, room="operating room")
