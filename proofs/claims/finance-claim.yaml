# proved: $2 in place of $3.
title: Finance never buys less popularity
expansions: [new special modules]
for all: {income: 0..}
claim: income // popularity_price(finance=true) >= income // popularity_price()
