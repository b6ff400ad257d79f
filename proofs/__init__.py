"""z3 proofs about the rules."""
