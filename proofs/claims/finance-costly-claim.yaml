# depends on competing-popularity-prices: the price is $2, $4 or $3.
title: Finance keeps its price in a round of Costly Popularity
expansions: [new special modules, events]
claim: popularity_price(finance=true, event="costly popularity") == 2
