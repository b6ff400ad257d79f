# depends on virus-in-icu: the virus's list leaves the ICU out, but says "each patient".
title: Nobody worsens in the ICU
expansions: [icu, the virus]
for all: {virus: bool}
claim: worsening("icu", virus) == 0
