"""Words as people type them: any case, singular or plural, spaces or hyphens, either spelling."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

_SPELLINGS = {
    "centre": "center",
    "colour": "color",
    "gynaecologist": "gynecologist",
    "maximise": "maximize",
    "minimise": "minimize",
    "orthopaedic": "orthopedic",
    "paediatric": "pediatric",
    "randomiser": "randomizer",
    "rumour": "rumor",
    "theatre": "room",
    "theater": "room",
    "women": "woman",
}
NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9}
# What a forum or a word processor puts before an item of a list: -, *, a dot, [*], 1. or (1).
BULLET = re.compile(
    r"^(?:[-+\u2013\u2014] +|(?:\[\*\]|[*\u00b7\u2022\u25aa\u25cf\u25e6]|\(?[0-9]{1,3}[.)](?![0-9])) *)+"
)
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d\u2212\u2010\u2011\u2013\u2014", "''\"\"-----")


def plain(text: str) -> str:
    """Text with straight quotes and hyphens, and single ordinary spaces."""
    text = unicodedata.normalize("NFKC", text).translate(_QUOTES)
    return " ".join(text.replace("\u200b", "").replace("\ufeff", "").split())


def roman(text: str) -> int | None:
    """The number of a round, as the game's boards print it."""
    numerals = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
    return numerals.index(word) + 1 if (word := plain(text).lower()) in numerals else None


def _singular(word: str) -> str:
    if word.endswith("ies") and len(word) > 4:
        word = word[:-3] + "y"
    elif word.endswith(("shes", "sses", "uses")):
        word = word[:-2]
    elif word.endswith("s") and not word.endswith(("ss", "us")) and len(word) > 3:
        word = word[:-1]
    return _SPELLINGS.get(word, word)


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """What two spellings of one name have in common."""
    words = re.split(r"[\s_-]+", plain(text).casefold())
    return " ".join(_singular(word) for word in words if word)


def plural(name: str) -> str:
    if name.endswith("services"):
        return name
    if name.endswith("woman"):
        return name[:-2] + "en"
    if name.endswith("y") and name[-2] not in "aeiou":
        return name[:-1] + "ies"
    return name + ("es" if name.endswith(("s", "sh")) else "s")


def counted(count: object, name: str) -> str:
    return f"{count} {name if isinstance(count, int) and count == 1 else plural(name)}"


def _words(name: str) -> list[str]:
    return key(name[:80].replace(".", " ")).split()


def _likeness(typed: str, known: str) -> float:
    return SequenceMatcher(None, typed, known).ratio()


def _slip_for(typed: str, known: str) -> bool:
    if re.findall(r"\d+", typed) != re.findall(r"\d+", known):
        return False
    one_wrong = len(typed) == len(known) > 2 and sum(map(str.__ne__, typed, known)) == 1
    return one_wrong or (len(typed) > 2 and known.startswith(typed)) or _likeness(typed, known) >= 0.75


def _mistyped(typed: list[str], known: list[str], vocabulary: set[str]) -> bool:
    """Whether these are the known words, misspelt, reordered or run together. A real word is never a slip."""
    if sorted(typed) == sorted(known) or "".join(typed) == "".join(known):
        return True
    return len(typed) == len(known) and all(
        own == other or (own not in vocabulary and _slip_for(own, other))
        for own, other in zip(typed, known, strict=True)
    )


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the name that was mistyped, or else lists the names, the most alike first.

    A name that only looks alike is not offered: 'price.nurse' is another rule than 'wage.nurse'.
    """
    typed, names = _words(word), {name: _words(name) for name in known}
    vocabulary = {part for parts in names.values() for part in parts}
    if close := [name for name, parts in names.items() if typed and _mistyped(typed, parts, vocabulary)]:
        return f"Did you mean '{max(close, key=lambda name: _likeness(key(word[:80]), key(name)))}'?"
    listed = sorted(names, key=lambda name: -len(set(typed) & set(names[name])))
    return f"Use one of: {', '.join(listed[:14])}{', ...' if len(listed) > 14 else ''}." if listed else ""
