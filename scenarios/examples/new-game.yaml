# A solo game to play along with: 'clinic play new-game --save game.yaml', then 'clinic play game.yaml'.
title: A solo game
expansions: []
step: setup
draws: typed   # you say what comes out of the bags; without this line, they are drawn for you
