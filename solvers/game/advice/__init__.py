"""The next decision of a real game, whose draws are unknown."""
