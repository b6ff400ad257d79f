# proved: however the changes add up, the price stays at $1 or more.
title: Popularity is never free
expansions: [new special modules, events, cosmetic surgery]
for all: {finance: bool, event: [none, cheap popularity, costly popularity], rate: [0, 2, 4]}
claim: popularity_price(finance, event, rate) >= 1
