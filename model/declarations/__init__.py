"""The vocabulary in which the base game and each expansion state their rules."""
