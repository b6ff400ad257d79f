"""The keys that only puzzles and whole games use."""

KEYS: dict[str, str] = {}
