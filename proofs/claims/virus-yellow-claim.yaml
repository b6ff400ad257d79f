# depends on virus-worsening: two levels leave a yellow patient red, and three kill.
title: A yellow patient survives the virus
expansions: [the virus]
claim: yellow + worsening(virus=true) <= red
