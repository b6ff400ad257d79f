"""Readings and sources in words that a player can follow without our ids and keys."""

from __future__ import annotations

import re

from clinic_solver.scenarios.reading.ruling_entries import reading_words

# docs/reference/sources.md has the addresses.
_PUBLIC = {
    "RB": "the base rulebook's list of components",
    "HOL": "Nathan Morse's rules summary",
    "EMG": "Jeroen van der Valk's solo challenge",
    "BGG": "the designer's answers on BoardGameGeek",
    "HIEW": "a review on Hiew's board game blog",
    "FLASH": "a review on Reports from the Front Lines",
    "GG": "a review on thegamegallery.net",
    "GOB": "a review on goblins.net",
    "NERD": "a review on nerdevil.it",
    "KULT": "a review on spielkultisten.de",
    "NOTE": "a review on note.com",
    "TIS": "a review on boardgamer.tistory.com",
    "PIX": "a review of the 2014 edition on pixnet.net",
    "BOD": "a review on bodoge.hoobby.net",
    "DIAG": "a session report on diagonalmove.com",
    "H9X": "a review on hall9000.de",
    "SA2": "a post of 21 March 2020 on boardgamesashi.com",
    "SA3": "a post of 28 March 2020 on boardgamesashi.com",
}


def source_in_words(cite: str) -> str:
    return re.sub(r"\b[A-Z][A-Z0-9]+\b", lambda found: _PUBLIC.get(found[0], found[0]), cite)


def reading_in_words(id: str, option: object) -> str:
    """A reading that we have no words for, such as one from an outside expansion, goes by its name."""
    return reading_words().get(id, {}).get(str(option), f"{id} is {option}")
