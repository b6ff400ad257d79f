# refuted at patient=white: three levels apart, less the surgeon's nurse and the room's, leaves 1.
title: A surgeon never needs a nurse
expansions: [surgeon]
for all: {patient: colour}
claim: nurses_needed("surgeon", patient, room="operating room") == 0
