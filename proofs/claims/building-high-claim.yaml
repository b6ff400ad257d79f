# proved: both cost $2, plus $1 for each floor up.
title: A pillar costs what a module would
expansions: [pillars]
for all: {floor: 0..}
claim: price("pillar", floor) == price("supply room", floor)
