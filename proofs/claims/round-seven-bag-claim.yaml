# depends on pool-tables: 9 + 3 + 1 white patients if the extras add up, and 10 if one table is used.
title: Adding Greater Demand never takes a patient out of Round VII's bag
expansions: [round vii, greater demand]
claim: in_bag("white patient") >= 12
