# refuted at players=2: there is one of each special for each player but one.
title: There is an operating room for every player
for all: {players: 1..4}
claim: stock("operating room", players) >= players
