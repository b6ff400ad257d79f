"""The plan search: a beam search on the referee, which plays every position that the search looks at."""
