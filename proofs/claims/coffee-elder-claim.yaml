# depends on coffee-for-the-slow: the step costs an elder 0, 1 or 2.
title: A coffeemaker's module is free to enter for an elder too
expansions: [coffeemaker, hospice]
claim: step_time("elder", coffee=true) == 0
