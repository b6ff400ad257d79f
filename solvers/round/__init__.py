"""The best round from Move: the referee runs on unknowns, and what it requires is the model."""
