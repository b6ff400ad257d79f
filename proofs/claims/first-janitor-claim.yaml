# proved: the fee is at least 0 + 1 + 1, and he takes $3 off it.
title: The first janitor always more than earns his wage
expansions: [janitors]
for all: {floor: 0.., buildings: 1..}
claim: conveyor_fee(floor, buildings, 1) + wage("janitor") < conveyor_fee(floor, buildings)
