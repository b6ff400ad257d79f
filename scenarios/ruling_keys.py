"""The keys that only rulings use."""

KEYS: dict[str, str] = {}
