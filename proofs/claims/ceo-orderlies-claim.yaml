# depends on orderly-discount: they still save money if they reduce wages too.
title: Under a CEO, orderlies save nothing
expansions: [ceo]
for all: {wages: 0.., upkeep: 0.., orderlies: 0..}
claim: running_costs(wages, upkeep, orderlies, ceo=true) == running_costs(wages, upkeep, ceo=true)
