# proved: two levels or three, orange goes past red.
title: The virus kills every orange patient left in a treatment room
expansions: [the virus]
claim: orange + worsening(virus=true) > red
