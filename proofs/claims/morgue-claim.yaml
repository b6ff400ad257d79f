# proved: each death pays until the spaces are full.
title: The morgue pays for as many deaths as it has spaces
expansions: [morgue]
for all: {deaths: 0.., bodies: 0..4}
claim: morgue_payment(deaths, bodies) == setting("morgue.payment") * min(deaths, setting("capacity.morgue") - bodies)
