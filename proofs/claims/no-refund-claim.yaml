# proved: a discount stops at $0.
title: Expenses are never negative
expansions: [ceo]
for all: {wages: 0.., upkeep: 0.., orderlies: 0.., ceo: bool}
claim: running_costs(wages, upkeep, orderlies, ceo) >= 0
