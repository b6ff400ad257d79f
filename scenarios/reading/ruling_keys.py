"""The keys that only rulings use."""

KEYS: dict[str, str] = {
    "ruling": "Makes the scenario a ruling: its answer, the rules behind it, and other readings' results.",
}
