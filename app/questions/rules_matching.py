"""Ranks entries against words as people type them: misspelt, cut short, or by another name."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from math import log
from typing import Generic, TypeAlias, TypeVar

from clinic_solver.model.declarations.kinds import PersonKind, TileKind, Zone
from clinic_solver.model.text.words import key

from ..model.base import BASE
from ..model.catalogue import expansions

T = TypeVar("T")
Weights: TypeAlias = Mapping[str, int]  # for each word of an entry, how prominent it is there
MOST_WORDS, LONGEST_WORD = 24, 40
_FILLER = (
    "a an and any are as at be by can do does for from get go happen has have how i if in into is it"
    " many me much my of on one the their there they to what when where which who why will with work you your"
)
FILLER = frozenset(map(key, _FILLER.split()))
NEARLY, ROUGHLY = 0.8, 0.6  # of the best score, for an entry that lacks a word to be offered
_RELATED = {
    "cost": ("price",),
    "price": ("cost",),
    "pay": ("fee", "wage"),
    "earn": ("fee", "income"),
    "worth": ("score",),
    "hold": ("capacity",),
}
_TABLE_TALK = {
    "or": "operating room",
    "tr": "treatment room",
    "qp": "queue point",
    "pop": "popularity",
    "pp": "popularity",
    "vp": "score",
    "salary": "wage",
    "maintenance": "upkeep",
    "elevator": "conveyor",
    "lift": "conveyor",
    "elderly": "elder",
    "dead": "death",
    "die": "death",
    "dies": "death",
    "limo": "limousine",
    "bathroom": "restroom",
    "service hub": "hub",
    "suv": "obese car",
}


def _split(text: str) -> list[str]:
    return [key(word) for word in re.findall(r"[^\W_]+", text.replace("'s ", " "))]


def weigh(*fields: tuple[int, str]) -> Weights:
    """Each word at the weight of the most prominent field that has it."""
    return {word: weight for weight, text in sorted(fields) for word in _split(text)}


def synonyms() -> dict[tuple[str, ...], list[str]]:
    """Other names, as words, for what the rules call something else."""
    names = dict(_TABLE_TALK)
    for page in (BASE, *expansions()):
        names |= dict.fromkeys(page.aliases, page.title)
    for page in (BASE, *expansions()):
        pieces: list[TileKind | PersonKind | Zone] = [
            *page.all(TileKind),
            *page.all(PersonKind),
            *page.all(Zone),
        ]
        for piece in pieces:
            names |= dict.fromkeys(piece.aliases, piece.name)
    for page in expansions():  # 'radiology' switches on an expansion, but asks about one tile of it
        for tile in page.all(TileKind):
            names.pop(tile.name, None)
    pairs = ((tuple(_split(alias)), _split(name)) for alias, name in names.items())
    return {alias: name for alias, name in pairs if not set(alias) <= set(name)}


class Index(Generic[T]):
    def __init__(self, entries: Iterable[tuple[T, Weights]]) -> None:
        self.entries = list(entries)
        self.spread = Counter(word for _, weights in self.entries for word in weights)
        self.synonyms = synonyms()
        self.known = {*self.spread, *FILLER, *(word for alias in self.synonyms for word in alias)}

    def _spelt(self, word: str) -> str:
        if word in self.known or len(word) < 3 or word.isdigit():
            return word
        shuffled = [known for known in self.known if sorted(known) in (sorted(word), sorted(word + "s"))]
        longer = [known for known in self.known if known.startswith(word)]
        common = max(sorted(shuffled or longer), key=self.spread.__getitem__, default=None)
        return common or next(iter(get_close_matches(word, sorted(self.known), 1, 0.75)), word)

    def understand(self, text: str) -> list[str]:
        """The words to look for, in the rules' own spelling and names."""
        typed = [word[:LONGEST_WORD] for word in _split(text)[:MOST_WORDS]]
        if len(typed) > 2 and "OR" not in text.split():  # in a sentence it is the conjunction
            typed = [word for word in typed if word != "or"]
        rest = [self._spelt(word) for word in typed]
        words: list[str] = []
        while rest:
            size = next((n for n in range(len(rest), 0, -1) if tuple(rest[:n]) in self.synonyms), 0)
            words += self.synonyms[tuple(rest[:size])] if size else rest[:1]
            del rest[: size or 1]
        return list(dict.fromkeys([word for word in words if word not in FILLER] or words))

    def _weight(self, word: str, weights: Weights) -> int:
        """'worsen' also finds 'worsening', and 'stretchered' finds 'stretcher'."""
        stems = (word[: -len(end)] for end in ("ing", "ed", "d") if word.endswith(end) and len(word) > 5)
        forms = (word, word + "ing", word + "ed", word + "d", *stems, *_RELATED.get(word, ()))
        return max(weights.get(form, 0) for form in forms)

    def search(self, words: Sequence[str]) -> tuple[list[T], bool]:
        """The best first, by rare and prominent words; and whether any entry has all the words.

        An entry that lacks a word counts only if no entry of its sort has them all.
        """
        rarity = [log(2 + len(self.entries) / (1 + self.spread[word])) for word in words]
        scored = []
        for entry, weights in self.entries:
            found = [self._weight(word, weights) for word in words]
            score = sum((2 + weight) * rare for weight, rare in zip(found, rarity, strict=True) if weight)
            scored.append((entry, bool(found) and all(found), score))
        scored.sort(key=lambda hit: (not hit[1], -hit[2]))
        whole = {type(entry) for entry, complete, _ in scored if complete}
        enough = max(score for _, _, score in scored) * (NEARLY if whole else ROUGHLY)
        return [
            entry
            for entry, complete, score in scored
            if complete or (score > enough and type(entry) not in whole)
        ], bool(whole)
