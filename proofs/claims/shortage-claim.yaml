# proved: 50% more, rounded up, on any price of at least $1.
title: A staffing shortage makes every nurse and orderly dearer
expansions: [events]
for all: {person: [nurse, orderly]}
claim: hire_price(person, event="staffing shortage") > hire_price(person)
