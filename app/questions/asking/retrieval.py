"""Finds the phrasings that ask what a question asks.

Tantivy's BM25 retrieves candidates. BM25 never asks what a candidate has and the question lacks, which is how
a stray word brings the answer to another question; so each is then held against the question both ways.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeVar

import tantivy

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.state.pieces import COLOURS
from clinic_solver.scenarios.reading.ruling_entries import ABOUT, NO, OPEN, YES, Entry, spelt_out

from .grammar import SLOTS, Form, Mention, Mood, Question, understand
from .vocabulary import IDEA, LIGHT, OTHER, PIECE, STRANGE, UNKNOWN, Vocabulary, own_words

T = TypeVar("T")
NUMBER = "number"
CANDIDATES, HELD = 110, 60
GENERAL, NEAR, IN_ENTRY, ASIDE = 0.8, 0.6, 0.35, 0.5  # shares of a term's weight
_FORMULA = re.compile(r"\bN\b|PLAYERS")
_BONUSES = frozenset({"garden", "satellite-dish", "fire-extinguisher"})
_MEASURES = frozenset({"upkeep", "wage", "fit"})  # each has its own computation
_OTHER_ASKING = frozenset({"who", "where", "when", "happen", "color"})
_FIGURE = re.compile(r"{[^}]*}")
_SLOT = re.compile(f"\\b({'|'.join(sorted(SLOTS))})\\b")


class Bm25:
    """An index in memory over lists of terms."""

    def __init__(self, documents: Iterable[Iterable[str]]) -> None:
        builder = tantivy.SchemaBuilder()
        builder.add_text_field("terms", tokenizer_name="whitespace", index_option="freq")
        builder.add_unsigned_field("number", stored=True)
        self.schema = builder.build()
        index = tantivy.Index(self.schema)
        writer = index.writer(num_threads=1)
        for number, terms in enumerate(documents):
            document = tantivy.Document(terms=" ".join(terms))
            document.add_unsigned("number", number)
            writer.add_document(document)
        writer.commit()
        writer.wait_merging_threads()
        index.reload()
        self.searcher = index.searcher()

    def search(self, boosts: Mapping[str, float], limit: int) -> list[int]:
        """The documents' numbers, best first."""
        each = (
            tantivy.Query.boost_query(tantivy.Query.term_query(self.schema, "terms", term, "freq"), boost)
            for term, boost in boosts.items()
        )
        query = tantivy.Query.boolean_query([(tantivy.Occur.Should, one) for one in each])
        return [self.searcher.doc(at)["number"][0] for _, at in self.searcher.search(query, limit).hits]


@dataclass(frozen=True, eq=False)
class Phrasing:
    """One way in which an entry is asked."""

    entry: Entry
    text: str
    answer: str
    question: Question
    vocabulary: Vocabulary
    line: int  # the same for the alternatives of one written phrasing

    @cached_property
    def gives(self) -> str:
        said = self.answer.removeprefix(OPEN)
        return ABOUT if said == ABOUT else YES if said in (YES, NO) or ">" in said else NUMBER

    @cached_property
    def weights(self) -> list[tuple[str, float]]:
        terms = self.question.terms
        own = [(term, self.vocabulary.weight(term)) for term in dict.fromkeys(terms) if term not in SLOTS]
        return own + [(term, PIECE) for term in terms if term in SLOTS]


@dataclass(frozen=True)
class Match:
    phrasing: Phrasing
    gain: float  # the weight of what the two share
    loss: float  # and of what only one of them has
    filled: tuple[Mention, ...]  # the question's pieces in the phrasing's slots
    extra: frozenset[str]  # the question's terms that the phrasing lacks
    missing: frozenset[str]  # and the reverse
    unspoken: frozenset[str]  # the extra terms that the entry nowhere speaks of
    taken: frozenset[str]  # the question's terms that the entry's answer allows for
    paired: tuple[tuple[str, str], ...]  # the question's terms that stand for others of the phrasing
    modified: bool  # the question names a piece that may change the answer, and that the entry leaves out
    astray: bool  # one of them names a piece that the other is not about

    @property
    def share(self) -> float:
        return self.gain / (self.gain + self.loss) if self.gain else 0.0


def read_own(text: str, vocabulary: Vocabulary) -> list[str]:
    """The terms of our own text, which needs no spelling check and may have slots."""
    parts = ([part] if part in SLOTS else vocabulary.terms(own_words(part)) for part in _SLOT.split(text))
    return [
        vocabulary.either[term][0] if term in vocabulary.either else term for part in parts for term in part
    ]


@lru_cache(maxsize=2)
def _indexed(texts: tuple[str, ...], vocabulary: Vocabulary) -> tuple[list[set[str]], Bm25]:
    read = [set(read_own(text, vocabulary)) for text in texts]
    return read, Bm25(read)


def mentioning(terms: Sequence[str], texts: Mapping[T, str], vocabulary: Vocabulary) -> list[T]:
    """The texts that have all the terms, best first; or if none has, those that have a weighty one."""
    items = list(texts)
    read, index = _indexed(tuple(texts.values()), vocabulary)
    hits = index.search({term: vocabulary.weight(term) for term in terms}, len(items)) if terms else []
    weighty = {term for term in terms if vocabulary.weight(term) > 1}
    whole = [hit for hit in hits if read[hit].issuperset(terms)]
    return [items[hit] for hit in whole or (hit for hit in hits if read[hit] & weighty)]


class Retriever:
    def __init__(self, entries: Sequence[Entry], vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.asked = [(entry, text, answer) for entry in entries for text, answer in entry.asked]
        prose = " ".join([*(text for _, text, _ in self.asked), *(entry.text for entry in entries)])
        vocabulary.learn(dict.fromkeys(own_words(_SLOT.sub("", _FIGURE.sub("", prose)))))
        # A phrasing with alternatives is one document, and is spelt out only once it is a candidate.
        self.index = Bm25(set(read_own(text.replace("|", " , "), vocabulary)) for _, text, _ in self.asked)
        slots = (
            set(_SLOT.findall(next(spelt_out(text)) if not entry.text else ""))
            for entry, text, _ in self.asked
        )
        self._slotted = {number: each for number, each in enumerate(slots) if each}
        self._phrasings: dict[int, list[Phrasing]] = {}
        self._spoken_of: dict[str, set[str]] = {}

    def phrasings(self, number: int) -> list[Phrasing]:
        if number not in self._phrasings:
            (entry, written, answer), words = self.asked[number], self.vocabulary
            self._phrasings[number] = [
                Phrasing(entry, text, answer, understand(read_own(text, words), words), words, number)
                for text in spelt_out(written)
            ]
        return self._phrasings[number]

    def spoken_of(self, entry: Entry) -> set[str]:
        """The terms of its text and of all its phrasings."""
        if entry.name not in self._spoken_of:
            prose = " . ".join(
                [_FIGURE.sub("", entry.text), *(text.replace("|", " , ") for text, _ in entry.asked)]
            )
            self._spoken_of[entry.name] = set(read_own(prose, self.vocabulary))
        return self._spoken_of[entry.name]

    def candidates(self, question: Question) -> list[Phrasing]:
        words, boosts = self.vocabulary, dict[str, float]()
        for term in question.terms:
            boosts |= dict.fromkeys(words.near.get(term, ()), NEAR / 2)
            boosts |= dict.fromkeys(words.classes.get(term, ()), GENERAL)
        boosts |= {term: max(min(words.weight(term), 1.0), NEAR) for term in question.terms}
        found = dict.fromkeys(self.index.search(boosts, CANDIDATES))
        # Slots are too common for BM25 to weigh, so every phrasing whose slots can be filled is tried.
        found |= {number: None for number, slots in self._slotted.items() if slots <= boosts.keys()}
        spelt = (each for number in found for each in self.phrasings(number))
        reached = [
            (reach, each) for each in spelt if (reach := self._reach(question, each, boosts)) is not None
        ]
        most = None if question.form is Form.FRAGMENT else HELD  # a search lists all that it finds
        return [each for _, each in sorted(reached, key=lambda pair: -pair[0])[:most]]

    def _reach(self, question: Question, phrasing: Phrasing, boosts: Mapping[str, float]) -> float | None:
        """A rough score. Of a phrasing's alternatives, most name things that the question does not."""
        has = lacks = 0.0
        for term, weight in phrasing.weights:
            if term in boosts:
                has += weight * max(boosts[term], NEAR)
            else:
                lacks += weight
        if lacks > 2.5 * has:
            return None
        own, takes, words = set(question.terms), phrasing.entry.takes, self.vocabulary
        taken = (term for term in own if term in takes or (term in COLOURS and "colours" in takes))
        has += sum(words.weight(term) for term in taken if term not in phrasing.question.terms) * GENERAL
        surplus = max(has - sum(map(words.weight, own)), 0)  # one term of the question has stood for several
        return has - lacks - 1.5 * surplus

    def _fill(self, question: Question, slots: Sequence[str], taken: set[str]) -> list[Mention] | None:
        """Each slot takes the first piece of its class that is left, the narrowest slot choosing first."""
        free = [mention for mention in question.mentions if mention.term not in taken]
        filled: dict[int, Mention] = {}
        for at in sorted(range(len(slots)), key=lambda at: slots[at] in ("PERSON", "TILE", "MEDIC")):
            fitting = [mention for mention in free if slots[at] in self.vocabulary.classes[mention.term]]
            if not fitting:
                return None
            vague = ("room", "module", *["nurse"] * (slots[at] == "MEDIC"), *["hub"] * (slots[at] == "ROOM"))
            filled[at] = min(fitting, key=lambda m: slots.count(slots[at]) == 1 and m.term in vague)
            free.remove(filled[at])
        return [filled[at] for at in range(len(slots))]

    def _pair(self, term: str, left: Sequence[str]) -> tuple[str, float] | None:
        """The question's term that stands for one of the phrasing's, and how well."""
        words = self.vocabulary
        if members := [own for own in left if term in words.classes.get(own, ())]:
            return min(members, key=lambda own: bool(words.homes.get(own))), GENERAL
        near = [own for own in left if own in words.near.get(term, ())]
        return (max(near, key=words.weight), NEAR) if near else None

    @staticmethod
    def _numbers_taken(question: Question, phrasing: Phrasing) -> set[str]:
        """The question's numbers that the answer will allow for."""
        taken: list[int | None] = []
        if "count:" in phrasing.answer:
            taken += [*question.given, question.floor]
        if "numbers" in phrasing.entry.takes:
            taken += [
                *question.given,
                question.floor,
                question.players,
                *(m.count for m in question.mentions),
            ]
        for name in _FORMULA.findall(phrasing.answer):
            tested = question.numbers if ">" in phrasing.answer else question.given
            taken += tested if name == "N" else [question.players]
        return {str(n) for n in taken if n is not None} & set(question.terms)

    def _overlooked(self, question: Question, left: Sequence[str]) -> bool:
        """Whether a computation would leave out an idea of the question, or pieces that it counts."""
        words = self.vocabulary
        counted = {m.term for m in question.mentions if (m.count or 0) > 1}
        ideas = {term for term in left if words.weight(term) == IDEA and not term.isdigit()}
        return bool(ideas - question.asides or counted.intersection(left))

    def hold(self, question: Question, phrasing: Phrasing, pages: Iterable[Expansion]) -> Match | None:
        """`pages` are the expansions that the entry is about, which a question may name freely."""
        words, asked, entry = self.vocabulary, phrasing.question, phrasing.entry
        wanted = list(dict.fromkeys(term for term in asked.terms if term not in SLOTS))
        filled = self._fill(question, [term for term in asked.terms if term in SLOTS], set(wanted))
        if filled is None:
            return None
        pieces = {mention.term for mention in filled}
        numbers = self._numbers_taken(question, phrasing)
        if _FORMULA.search(phrasing.answer) and numbers - {"1"}:  # its own number only stands for the user's
            wanted = [max(numbers) if term.isdigit() else term for term in wanted]
        shared = [term for term in wanted if term in question.terms]
        left = [term for term in dict.fromkeys(question.terms) if term not in {*shared, *pieces}]
        gain = sum(map(words.weight, shared)) + sum(words.weight(term) - 0.1 for term in pieces)
        loss, missing, paired, keywords = 0.0, set(), [], question.form is Form.FRAGMENT
        at_home = {*pages, *(page for term in pieces for page in words.homes.get(term, ()))}
        for term in sorted((term for term in wanted if term not in shared), key=words.weight, reverse=True):
            weight = words.weight(term)
            if term == "upstairs" and question.floor and "floor" in left:
                left = [own for own in left if own not in ("on", "floor", str(question.floor))]
                gain += weight
            elif term == asked.unit and question.unit is None and "fit" in shared and entry.text:
                loss += LIGHT  # 'garage capacity' leaves the cars unsaid
            elif pair := self._pair(term, left):
                left.remove(pair[0])
                own = words.weight(pair[0])
                gain += (own if pair[1] == GENERAL else min(weight, own)) * pair[1]
                loss += (abs(weight - own) * (1 - NEAR) + 0.15 * min(weight, own)) * (pair[1] == NEAR)
                paired.append((pair[0], term))
                homes = words.homes.get(pair[0])
                if pair[1] == GENERAL and homes and at_home.isdisjoint(homes):
                    gain -= OTHER  # its own expansion may say otherwise
                loss += keywords * own / 2  # those who give only keywords choose them
            else:
                missing.add(term)
                loss += weight * (1.4 if weight == PIECE else 0.5 if keywords and entry.text else 1)
        astray = any(words.weight(t) >= (PIECE if entry.text else IDEA) for t in missing - {"end"})
        astray |= not entry.text and "where" in missing
        takes = {
            *entry.takes,
            *COLOURS * ("colours" in entry.takes),
            *["player"] * ("PLAYERS" in phrasing.answer),
        }
        unmatched = frozenset(left)
        for term in list(left):
            weight, classes = words.weight(term), words.classes.get(term, set())
            if term in takes or takes & classes or term in numbers:
                gain += weight / 2
                left.remove(term)
            elif term.isdigit() and question.form is Form.WHETHER and asked.form is Form.AMOUNT:
                gain += weight / 2  # a claim, to be held against the answer
            elif classes == {"EXPANSION"} and at_home.intersection(words.homes[term]):
                gain += weight / 2
                left.remove(term)
            elif term in self.spoken_of(entry) or at_home.intersection(words.homes.get(term, ())):
                loss += weight * IN_ENTRY * (1.5 if weight == PIECE else 1)
            else:
                replaces = term.startswith(STRANGE) and (
                    missing or term == question.terms[0] or len(question.terms) < 5
                )
                replaces = replaces or (term == question.unit and weight == UNKNOWN)
                astray |= bool(weight == PIECE or replaces) and term not in question.asides
                loss += weight * (1.4 if weight == PIECE else 1) * (ASIDE if term in question.asides else 1)
        if question.form is not Form.FRAGMENT and (question.mood is Mood.MUST) != (asked.mood is Mood.MUST):
            loss += 0.4
        astray |= not entry.text and self._overlooked(question, left)
        if not entry.text:
            astray |= not _MEASURES.isdisjoint({*question.terms} - question.asides - {*asked.terms} - takes)
            astray |= question.form is Form.OPEN and not _OTHER_ASKING.isdisjoint(left)
        each_player = "player" in asked.terms and not asked.players and "PLAYERS" not in phrasing.answer
        if entry.text and question.players and each_player:
            loss += IDEA  # 'for 3 players' is not 'for each player'
        if question.lacks and asked.lacks and question.lacks.isdisjoint(asked.lacks):
            loss += OTHER
        if question.needed != asked.needed and {question.needed, asked.needed} <= set(shared):
            loss += IDEA
        modified = any(
            at_home.isdisjoint(words.homes.get(term, ())) and term not in self.spoken_of(entry) - _BONUSES
            for term in words.modifiers.intersection(left) - question.lacks
        )
        extra = frozenset(left)
        apart = extra, frozenset(missing), extra - self.spoken_of(entry), unmatched - extra
        return Match(phrasing, gain, loss, tuple(filled), *apart, tuple(paired), modified, astray)
