"""The dual bound on a whole game, from a relaxation in counts."""
