# proved: one point for each.
title: Each entrance or helipad gives a queue point
for all: {gates: 0..}
claim: queue_points(gates + 1) == queue_points(gates) + 1
