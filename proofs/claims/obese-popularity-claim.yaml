# depends on obese-popularity: by the other reading, a patient earns it only once.
title: An obese patient who is left untreated earns popularity again
expansions: [obesity institute]
for all: {counted: 1..4}
claim: obese_popularity(0, counted) == 3 * counted
