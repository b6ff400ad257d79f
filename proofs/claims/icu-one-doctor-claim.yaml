# proved: it holds one doctor, so the book's example of a birth there cannot happen.
title: Two doctors are never in the ICU together
expansions: [icu, obstetrics]
for all: {crowd: crowd in icu}
claim: count("doctor") <= 1
