# refuted at players=1: 2 red patients in place of 1.
title: Greater Demand leaves at most one red patient for each player
expansions: [greater demand]
for all: {players: 1..4}
claim: in_bag("patient", red, players) <= players
