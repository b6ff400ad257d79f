# proved: two modules of one colour are never adjacent.
title: No treatment room is next to another, or on top of one
for all: {clinic: legal clinic, one: space, other: space}
given:
  - adjacent(one, other)
claim: count("treatment room", at=one) + count("treatment room", at=other) <= 1
