# depends on limousines: by one reading, only the limousines of admitted stars pay.
title: Each waiting limousine pays a solo player $4
expansions: [cosmetic surgery]
for all: {waiting: 0..4}
claim: limousine_share(waiting) == 4 * waiting
