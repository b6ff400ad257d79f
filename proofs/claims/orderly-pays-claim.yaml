# refuted at upkeep=0: with no upkeep there is nothing to save, and the wage is still due.
title: An orderly always earns her wage
rules: {orderly-discount: upkeep}
for all: {upkeep: 0..}
claim: running_costs(wage("orderly"), upkeep, orderlies=1) <= running_costs(0, upkeep)
