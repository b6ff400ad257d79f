"""One round from its actions on."""
