"""The keys that only layout searches use."""

KEYS: dict[str, str] = {
    "budget": "The most to spend on building: for each round named, or one number for all of it.",
    "build actions": "The most Build actions: for each round named, or one number for every round.",
    "pin": "For each place, what a layout must have there.",
    "forbid": "Places where a layout adds nothing, or for each place what it does not add there.",
    "dealt cards": "Several Urban Design cards to rank, by name.",
}
