"""What a question asks: its form, its mood, whether it is negated, and the pieces and numbers that it names.

Users' questions and the entries' phrasings go through this same reading.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import pairwise

from clinic_solver.model.state.pieces import COLOURS

from .clauses import COLOURED, UNDONE, VERBS, WH, content, is_number, split_up
from .vocabulary import COMMON, PIECE, UNKNOWN, Vocabulary

SLOTS = frozenset(
    {"PERSON", "PATIENT", "STAFF", "MEDIC", "TILE", "ROOM", "FITTING", "ZONE", "EXPANSION"}
)  # in a phrasing, any piece of that class
_MEASURES = frozenset({"cost", "wage", "upkeep", "earn", "worth", "score", "fit", "limit", "lose", "pay"})
_ADJECTIVES = frozenset(
    {"any", "extra", "normal", "different", "adjacent", "new", "untreated", "work", "bonus", "die", "unused"}
)
_QUANTITIES = _MEASURES | {"time", "money", "popularity", "queue-point"}
_EFFECTS = frozenset({"work", "level-up", "treat"})  # 'Does it work without X?' asks whether it needs X
_RELATIONS = frozenset({"available", "adjacent", "above", "below", "together", "before", "after", "in", "on"})
MEASURE = "measure"


class Form(Enum):
    WHETHER = "asks for a yes or a no"
    AMOUNT = "asks for a number"
    OPEN = "asks what, how, who, where, when, or which of two"
    FRAGMENT = "only names things"


class Mood(Enum):
    CAN = "can"
    MUST = "must"
    DOES = "does"


@dataclass(frozen=True)
class Mention:
    term: str
    at: int  # its place among the question's terms
    colour: int | None = None
    count: int | None = None


@dataclass(frozen=True)
class Question:
    terms: tuple[str, ...]  # in order, without grammar
    asides: frozenset[str]  # those that only set the scene
    form: Form
    mood: Mood
    negated: bool
    without: str | None  # 'can I ... without X' is read as 'must I have X', negated
    needed: (
        str | None
    )  # what 'must I' is said of: treating, in 'must I treat'; a doctor, in 'must I have a doctor'
    exactly: bool  # 'only 2', 'at most 2'
    joined: bool  # the asking clause has an 'and'
    lacks: frozenset[str]  # what there is none of
    head: str | None  # what 'can I' or 'do I' is said of
    unit: str | None  # what is counted: a term, MEASURE for money and points, or None if it is not said
    mentions: tuple[Mention, ...]
    numbers: tuple[int, ...]  # other than the floor and the players
    floor: int | None
    players: int | None

    @property
    def given(self) -> tuple[int, ...]:
        """The numbers to work with. In a yes-or-no question, a number is a claim to be tested."""
        return () if self.form is Form.WHETHER else self.numbers

    def named(self, *terms: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.term in terms]

    def count(self, term: str) -> int:
        return sum(1 if mention.count is None else mention.count for mention in self.named(term))


def _bare_claim(main: Sequence[str]) -> bool:
    """'Two cars on one street?' has lost its verb, but still asks for a yes or a no."""
    amounts = _QUANTITIES | {"nurse", "bonus", "bag"}
    counted = is_number(main[0]) and "player" not in main[:2]
    if {"same", "hire"} <= set(main):
        return True
    if main[0] in ("fire", "build", "move", "hire", "rotate") and _QUANTITIES.isdisjoint(main):
        return len(content(main)) > 1 and "action" not in main
    return len(main) > 2 and amounts.isdisjoint(main) and (counted or not _RELATIONS.isdisjoint(main))


def _form(main: Sequence[str], clauses: Sequence[Sequence[str]]) -> Form:
    first = next(iter(main), "")
    if "AMOUNT" in main and first not in VERBS:
        return Form.AMOUNT
    if first in WH:
        extreme = {"top", "first", "least", "most"}.intersection(main) and {"floor", "round"}.intersection(
            main
        )
        measured = (
            first == "what"
            and "happen" not in main
            and (extreme or (_MEASURES | {"gain"}).intersection(main))
        )
        return Form.AMOUNT if measured else Form.OPEN
    if (
        first != "CAN"
        and "ONLY" not in main[: main.index("OR") if "OR" in main else 0]
        and any("OR" in clause for clause in clauses if clause is main or clause[0] == "OR")
    ):
        return Form.OPEN
    asks = {"CLAIM", "NOT", "BARRED", *VERBS}.intersection(main) and first not in _MEASURES
    if list(main) == ["nurse", "MUST"]:
        return Form.FRAGMENT  # 'nurses needed?'
    return Form.WHETHER if asks else Form.FRAGMENT


def _mood(main: Sequence[str]) -> tuple[Mood, bool]:
    modal = next((term for term in main if term in ("CAN", "MUST", "BARRED", "SKIP")), None)
    nots = main.count("NOT") + main.count("BARRED")
    if main[:1] != ["CLAIM"] and list(main[1:2]) == ["NOT"] and main[0] in VERBS:
        nots -= 1  # 'Can't a nurse...?' is answered as 'Can a nurse...?' is
    if "SKIP" in main:
        return Mood.MUST, nots % 2 == 0
    if list(main[:3]) == ["CAN", "I", "NOT"]:
        return Mood.MUST, True
    mood = Mood.DOES if modal is None else Mood.MUST if modal == "MUST" else Mood.CAN
    return mood, nots % 2 == 1


def _negate(main: list[str]) -> None:
    """'Gardens have no upkeep' is 'gardens do not have upkeep'."""
    for at, (before, term, after) in enumerate(zip(main, main[1:], [*main[2:], ""], strict=False), 1):
        if (before, term) == ("I", "nothing") and after and "CAN" not in main:
            main[at] = term = "NO"
            before = "AUX"
        if term == "NO" and (before in VERBS or (before in _QUANTITIES | {"take"} and after in _QUANTITIES)):
            del main[at]
            main.append("NOT")
            return


def _denials(clause: list[str], asks: bool) -> list[str]:
    """Outside a yes-or-no clause, a 'not' describes the position."""
    done: list[str] = []
    for term in clause:
        denied = "NOT" in done[-2:] and not asks
        if denied and term in (*UNDONE, "afford"):
            done.remove("NOT")
            done.append("afford" if term in ("pay", "afford") else UNDONE[term])
        else:
            done.append(term)
    return done if asks else ["NO" if term == "NOT" else term for term in done]


def _mentions(terms: Sequence[str], vocabulary: Vocabulary) -> list[Mention]:
    """A colour or a count goes with the next piece; a colour that has none is a patient's."""
    found: list[Mention] = []
    colours: list[tuple[int, int | None]] = []
    count: int | None = None
    for at, term in enumerate(terms):
        if term in COLOURS:
            colours.append((COLOURS.index(term), count))
            count = None
        elif is_number(term) or term == "NO":
            count = None if terms[at - 1 : at] == ("floor",) else 0 if term == "NO" else int(term)
        elif vocabulary.classes.get(term, set()) & SLOTS or term in SLOTS:
            own, colours = (colours, []) if term in COLOURED | SLOTS else ([], colours)
            found += [Mention(term, at, *each) for each in own] or [Mention(term, at, None, count)]
            count = None
        elif term not in _ADJECTIVES:
            count = None
    for colour, _ in colours:
        plain = [i for i, m in enumerate(found) if m.colour is None and m.term in ("patient", "doctor")]
        if plain:
            found[plain[-1]] = replace(found[plain[-1]], colour=colour)
        else:
            found.append(Mention("patient", len(terms), colour))
    return found


def _needed(main: Sequence[str]) -> str | None:
    at = next((at for at, pair in enumerate(pairwise(main)) if set(pair) == {"MUST", "I"}), len(main))
    return next(iter(content(main[at:])), None)


def _head(main: Sequence[str]) -> str | None:
    return next(iter(content(main[2:])), None) if main[1:2] == ["I"] and main[0] in VERBS else None


def _lacks(terms: Sequence[str], vocabulary: Vocabulary) -> frozenset[str]:
    following = (terms[at + 1 : at + 3] for at, term in enumerate(terms) if term == "NO")
    return frozenset(next((t for t in each if vocabulary.weight(t) >= COMMON), "") for each in following)


def _unit(main: Sequence[str], terms: Sequence[str], form: Form) -> str | None:
    """What 'how many' counts, or what the number in a yes-or-no question does."""
    if "AMOUNT" in main:
        rest = list(main[main.index("AMOUNT") + 1 :])
        if rest[:1] != ["MANY"]:
            return "time" if "time" in rest[:2] else None if "size" in rest else MEASURE
        if rest[1:2] and rest[1] in (*VERBS, "fit"):
            return None  # 'how many can wait there'
        if rest[1:2] and rest[1] in COLOURS and not {"doctor", "capsule"} & set(rest[2:3]):
            return "patient"
    elif form is Form.WHETHER:
        claims = (at for at, term in enumerate(terms) if is_number(term) and terms[at - 1 : at] != ["floor"])
        rest = list(terms[max(claims, key=lambda at: int(terms[at]), default=len(terms)) + 1 :])
    else:
        return None
    unit = next((term for term in content(rest) if term not in (*COLOURS, *_ADJECTIVES, "limit")), None)
    return MEASURE if unit in ("money", "popularity", "score", "upkeep") else unit


def understand(read: Sequence[str], vocabulary: Vocabulary) -> Question:
    clauses, main = split_up(read, vocabulary)
    form = _form(main, clauses)
    if form is Form.FRAGMENT and len(clauses) > 1 and main and _QUANTITIES.issuperset(main):
        form = Form.AMOUNT  # 'Six modules. Upkeep?'
    if form is Form.FRAGMENT and "." in read[-1:] and main and _bare_claim(main):
        form = Form.WHETHER
        main.insert(0, "CAN")
    if form is Form.WHETHER and ("CAN" not in main or main[:2] == ["CAN", "NO"]):
        _negate(main)
    mood, negated = _mood(main)
    said = [_denials(clause, clause is main and form is Form.WHETHER) for clause in clauses]
    terms = [term for clause in said for term in content(clause)]
    unsaid = "patient" not in terms and not {"doctor", "become"} <= set(terms)
    if unsaid and any(m.at == len(terms) for m in _mentions(tuple(terms), vocabulary)):
        terms.append("patient")
    if any("FREE" in clause for clause in clauses) and form is not Form.AMOUNT:
        form = Form.WHETHER if form is Form.FRAGMENT else form
        terms.append("cost")
        mood, negated = Mood.DOES, not negated
    without = None
    if "NO" in main and "CAN" in main[main.index("NO") :] and main[0] in ("NO", "CLAIM") and "NO" in terms:
        terms.remove("NO")  # 'no doctor can'
        negated = not negated
    if "NO" in terms:
        lacked = max(terms[terms.index("NO") + 1 :][:2], key=vocabulary.weight, default="")
        last = not any(
            t == "NO" and vocabulary.weight(u) > UNKNOWN for c in said for t, u in pairwise(content(c))
        )
        if last or (vocabulary.weight(lacked) < COMMON and lacked not in ("match", "room")):
            terms.remove("NO")  # 'if we do not like it' says nothing about the position
        elif form is Form.WHETHER and (mood is Mood.CAN or _EFFECTS.intersection(terms[: terms.index("NO")])):
            terms.remove("NO")
            without, mood, negated = lacked, Mood.MUST, not negated
    counting = [i for i, (a, b) in enumerate(pairwise(terms)) if a in ("ONLY", "limit") and is_number(b)]
    exactly = bool(counting) or ("ONLY" in terms and any(map(is_number, terms)))
    terms = [term for term in terms if not (exactly and term == "ONLY")]
    pairs = list(pairwise(["", *terms, ""]))
    floor = next((int(b) for a, b in pairs if a == "floor" and is_number(b)), None)
    players = next((int(a) for a, b in pairs if b == "player" and is_number(a)), None)
    numbers = [
        int(term)
        for (before, term), (_, after) in pairwise(pairs)
        if is_number(term) and before != "floor" and after != "player"
    ]
    asides = frozenset(terms) - set(said[clauses.index(main)] if clauses else ())
    asides -= {"cost"} if "FREE" in main else set()
    if main and (is_number(main[-1]) or main[-1] == "different"):  # 'I have two doors. Can I build a third?'
        asides -= {term for term in terms if vocabulary.weight(term) == PIECE}
    if "again" in main and len(numbers) == 1 and asides >= {str(numbers[0]), "often"}:
        done, numbers = str(numbers[0]), [numbers[0] + 1]  # 'I built twice. Can I build again?'
        terms = [str(numbers[0]) if term == done else term for term in terms if term != "again"]
    return Question(
        tuple(terms),
        asides,
        form,
        mood,
        negated and form is Form.WHETHER,
        without,
        without or _needed(main),
        exactly and (mood is not Mood.MUST),
        "AND" in main,
        _lacks(terms, vocabulary),
        _head(main),
        _unit(main, terms, form),
        tuple(_mentions(tuple(terms), vocabulary)),
        tuple(numbers),
        floor,
        players,
    )
