"""CP-SAT searches for the best round, layout and game."""
