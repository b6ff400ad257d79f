"""Keeps users' text harmless on a terminal."""

from __future__ import annotations

import unicodedata


def printable(text: str) -> str:
    """Control and direction characters are shown as escapes, so they cannot move the cursor or reorder a line."""
    return "".join(
        char.encode("unicode_escape").decode() if unicodedata.category(char) in ("Cc", "Cf", "Cs") else char
        for char in text
    )
