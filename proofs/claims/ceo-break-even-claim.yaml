# proved: the CEO's wage is $6, and upkeep becomes $0.
title: Without orderlies, a CEO saves money exactly when upkeep is over $6
expansions: [ceo]
for all: {wages: 0.., upkeep: 0..}
claim: (running_costs(wages, upkeep, ceo=true) < running_costs(wages, upkeep)) == (upkeep > 6)
