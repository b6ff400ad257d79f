"""The keys that only layout searches use."""

KEYS: dict[str, str] = {"budget": "The most to spend on building in each round."}
