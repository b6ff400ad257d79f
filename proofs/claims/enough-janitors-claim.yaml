# proved: each takes $3 off floor + buildings + 1.
title: The conveyor fee is gone exactly when the janitors cover it
expansions: [janitors]
for all: {floor: 0.., buildings: 1.., janitors: 0..}
claim: (conveyor_fee(floor, buildings, janitors) == 0) == (3 * janitors >= floor + buildings + 1)
