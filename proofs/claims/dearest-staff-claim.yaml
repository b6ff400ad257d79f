# refuted at person=plastic surgeon: $8 against $6.
title: Nobody is paid more than the CEO
expansions: [ceo, surgeon, cosmetic surgery]
for all: {person: [nurse, red doctor, surgeon, plastic surgeon]}
claim: wage(person) <= wage("ceo")
