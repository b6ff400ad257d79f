# proved: on our assumed wages of $1 to $4, against fees from $8.
title: One patient of their own colour pays a doctor's wage twice over
for all: {level: colour}
claim: fee(level) >= 2 * wage("doctor", level)
