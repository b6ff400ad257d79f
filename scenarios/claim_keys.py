"""The keys that only claims use."""

KEYS: dict[str, str] = {
    "for all": "The variables of a claim.",
    "given": "What a claim takes for granted.",
    "claim": "What should always hold.",
}
