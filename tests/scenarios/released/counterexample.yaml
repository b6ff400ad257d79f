format: 1
title: "Counterexample to: Wages are always paid in full"
players: 1
board: 4x3
rules:
  orderly-discount: all-expenses
round: 1
step: move
money: 15
expect: ["running_costs(wages=1, upkeep=0, orderlies=1) == 0"]
