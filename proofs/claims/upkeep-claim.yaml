# refuted at tile=medical scanner: it costs $2.
title: No component costs more than $1 in upkeep
expansions: [medical scanner]
for all: {tile: [treatment room, hub, garden, medical scanner]}
claim: upkeep(tile) <= 1
