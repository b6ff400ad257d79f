"""Keeps users' text harmless on a terminal."""

from __future__ import annotations

import unicodedata


def printable(text: str) -> str:
    """Shows control and direction characters as escapes, lest they move the cursor or reorder a line."""
    return "".join(
        char.encode("unicode_escape").decode() if unicodedata.category(char) in ("Cc", "Cf", "Cs") else char
        for char in text
    )
