"""What a question asks: its form, its mood, whether it is negated, and the pieces and numbers that it names.

Users' questions and the entries' phrasings go through this same reading.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import pairwise

from clinic_solver.model.state.pieces import COLOURS

from .vocabulary import COMMON, PIECE, UNKNOWN, Vocabulary

SLOTS = frozenset(
    {"PERSON", "PATIENT", "STAFF", "MEDIC", "TILE", "ROOM", "FITTING", "ZONE", "EXPANSION"}
)  # in a phrasing, any piece of that class
_WH = frozenset({"what", "how", "where", "when", "who"})
_VERBS = frozenset({"AUX", "CAN", "MUST"})
_GRAMMAR = _VERBS | {
    "NOT",
    "BARRED",
    "SKIP",
    "CLAIM",
    "IF",
    "THAT",
    "AND",
    "OR",
    "I",
    "AMOUNT",
    "MANY",
    "FREE",
    "what",
    "how",
}
_MEASURES = frozenset({"cost", "wage", "upkeep", "earn", "worth", "score", "fit", "limit", "lose", "pay"})
_UNDONE = {"treat": "untreated", "use": "unused", "pay": "unused", "buy": "unused", "sell": "unused"}
_ADJECTIVES = frozenset(
    {"any", "extra", "normal", "different", "adjacent", "new", "untreated", "work", "bonus", "die", "unused"}
)
_COLOURED = frozenset({"patient", "doctor", "capsule", "pop-star"})
_QUANTITIES = _MEASURES | {"time", "money", "popularity", "queue-point"}
_EFFECTS = frozenset({"work", "level-up", "treat"})  # 'Does it work without X?' asks whether it needs X
_PREDICATES = frozenset("MUST count score pay earn cost level-down level-up worsen treat leave return stay".split())
_CHATTY, _CHAT = frozenset({"game", "post", "check", "play"}), frozenset({"buy", "first", "NO", "fast", "person"})
_VARIED = frozenset({"row", "service", "color", "hub", "floor", "room", "module", "treatment-room", "space"})
_TAKING = frozenset({"buy", "hire", "build", "use", "take", "treat", "admit", "MUST", "AUX"})
_RELATIONS = frozenset({"available", "adjacent", "above", "below", "together", "before", "after", "in", "on"})
MEASURE = "measure"
_MOST_DIGITS = 4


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


def _is_number(term: str) -> bool:
    return term.isascii() and term.isdigit() and len(term) <= _MOST_DIGITS


def _within_a_question(before: Sequence[str]) -> bool:
    clause = before[max((at + 1 for at, term in enumerate(before) if term in (",", ".")), default=0) :]
    asides = {"IF", "when", "CLAIM"} & set(clause)
    return len(clause) > 2 and clause[0] in _VERBS and clause[-1] == "I" and not asides


def _tidied(terms: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    """Joins what only means something together: 'more than 2' is 3, and 'not treated' is untreated."""
    done: list[str] = []
    for term in terms:
        last = done[-1] if done else ""
        if last == "OVER":
            done[-1:] = [str(int(term) + 1)] if _is_number(term) else ["extra", "than", term]
        elif (last, term) == ("1", "OR") or (last, term) == ("NO", "NO"):
            continue
        elif term == "NOT" and last == "AUX" and _within_a_question(done[:-1]):
            done[-1] = "UN"  # 'Does money I do not spend carry over?' is no negated question
        elif term == "NOT" and _within_a_question(done):
            done.append("UN")
        elif last == "UN":
            done[-1:] = [_UNDONE[term]] if term in _UNDONE else ["NO", term]
        elif term == "from" and "BARRED" in done[-3:]:
            continue  # 'stop patients from worsening'
        elif term == "BARRED" and (last == "CAN" or done[-2:] == ["CAN", "I"]):
            done.append("stay")  # 'Can I stop them tiring?' is 'Can I keep them from it?'
        elif term == "block" and "AMOUNT" not in done:
            done.append("BARRED")
        elif last == "cost" and term == "any":
            continue
        elif last == "any" and term not in _VARIED:
            done[-1] = term  # 'any money' is just money
        elif term == "ONLY" and (last in _WH or (last == "AUX" and _COLOURED.intersection(done[-2:]))):
            continue  # 'where exactly', 'the patient is only yellow'
        elif term in COLOURS and last == "AUX" and done[-2:-1] and done[-2] in _COLOURED:
            done[-2:] = [term, done[-2]]  # 'the patient is yellow'
        elif (last, term) == ("nothing", "CAN"):
            done[-1:] = ["CLAIM", "CAN", "NOT"]
        elif term == "1" and last in COLOURS and done[-2:-1] == ["than"]:
            done.append("doctor" if "doctor" in done else "patient")
        elif last == "FREE" and vocabulary.weight(term) >= PIECE and term != "in":
            done[-1:] = ["bonus", term]  # 'the free pillar'
        elif (last == "cost" and term == "time") or (last == "FREE" and term in ("park", "space", "room", "extra")):
            done[-1] = term
        elif last in ("level", "floor") and _is_number(term):
            done[-1:] = ["floor", term]
        else:
            done.append(term)
    return [term for at, term in enumerate(done) if term not in ("OVER", "UN") and not _pronoun(done, at)]


def _pronoun(terms: Sequence[str], at: int) -> bool:
    """The 'one' of 'a yellow one', and of 'Can I buy one?', counts nothing."""
    if terms[at] != "1" or not at:
        return False
    last = terms[at + 1 : at + 2] in ([], [","], ["."], ["IF"])
    return terms[at - 1] in (*COLOURS, "different", "same") or (last and terms[at - 1] in _TAKING)


def _clauses(terms: Sequence[str], vocabulary: Vocabulary) -> list[list[str]]:
    clauses: list[list[str]] = [[]]
    relative = False  # within 'who is idle' of 'Does a doctor who is idle drop a level?'
    for term, after in pairwise([*terms, "."]):
        clause = clauses[-1]
        said = any(t not in _GRAMMAR and t not in _WH for t in clause)
        asking = bool(clause) and (clause[0] in _WH or clause[0] in ("AMOUNT", *_VERBS))
        if term == "," and asking and min(map(vocabulary.weight, (clause[-1], after))) >= 2:
            continue  # a list of pieces
        if term in (",", "."):
            clauses.append([])
            relative = False
        elif relative and said and term in _PREDICATES:
            clauses[-2:] = [clause, [*clauses[-2], term]]
            relative = False
        elif term == "SKIP" and len(_content(clause)) > 1:
            clause.append("NO")  # 'hire a nurse and skip the doctor'
        elif (
            term == "IF"
            or (term == "when" and after not in _VERBS and (said or not clause))
            or (said and (term == "THAT" or (term in ("who", "what", "where") and (asking or clause[0] == "CLAIM"))))
        ):
            relative = term in ("who", "THAT") and asking and vocabulary.weight(clause[-1]) >= COMMON
            relative &= len(_content(clause)) == 1 and "I" not in clause
            clauses.append(["IF"])
        elif (term in _WH or term == "AMOUNT") and clause == ["in"]:
            clauses[-1] = [term]  # 'in which round'
        elif term == "CLAIM" or (said and not asking and (term in _WH or term == "AMOUNT")):
            clauses.append([term])
        elif said and not asking and term in _VERBS and after == "I":
            clauses.append([term])  # 'if he dies do I pay'
        elif term != "THAT":
            clause.append(term)
    return [clause for clause in clauses if clause]


def _content(clause: Sequence[str]) -> list[str]:
    return [term for term in clause if term not in _GRAMMAR]


def _is_tag(asking: Sequence[str], stated: Sequence[str]) -> bool:
    """'They can't, can they?' is answered as 'Can they?' is."""
    return not {"NOT", "NO"}.isdisjoint(stated) and list(asking) in (["AUX"], ["AUX", "I"], ["CAN"], ["CAN", "I"])


def _main(clauses: list[list[str]]) -> list[str]:
    """The clause that asks. 'Is that allowed?' and 'Right?' ask about the statement before them."""
    asking = [c for c in clauses if c[0] in _WH or c[0] in ("AMOUNT", "CLAIM", *_VERBS)]
    asking += [c for c in clauses if c == ["BARRED"]]  # 'Any problem with that?'
    if found := [c for c in asking if _content(c) or c[0] in ("AMOUNT", *_WH)]:
        found = [c for c in found if c[0] != "AUX" or c[1:2] != ["NOT"]] or found  # 'The book isn't clear on it'
        told = found[0][0] in _WH and found[0][1:2] == ["I"]  # 'I hate where I put it. Can I move it?'
        return found[-1] if told else found[0]
    stated = [clause for clause in clauses if clause[0] != "IF" and _content(clause)]
    stated = stated or [clause for clause in clauses if asking and _content(clause)]
    if not stated:
        return clauses[0] if clauses else []
    if asking and asking[-1] == clauses[-1] and _is_tag(asking[-1], stated[-1]):
        stated[-1].remove("NOT" if "NOT" in stated[-1] else "NO")
    stated[-1][:0] = ["CLAIM"] * bool(asking)
    stated[-1] += [term for clause in asking for term in clause if term in ("CAN", "MUST", "BARRED", "SKIP")]
    stated[-1] += ["NOT"] * (["CLAIM", "NOT"] in asking)
    return stated[-1]


def _small_talk(clause: Sequence[str], main: Sequence[str], vocabulary: Vocabulary) -> bool:
    """'Just bought the game!' sets no scene, if the question stands by itself."""
    said = {term for term in _content(clause) if vocabulary.weight(term) >= COMMON}
    stands = sum(vocabulary.weight(term) >= COMMON for term in _content(main)) > 1
    return stands and clause[0] not in ("IF", "OR") and said <= (_CHAT if _CHATTY.intersection(clause) else set())


def _bare_claim(main: Sequence[str]) -> bool:
    """'Two cars on one street?' has lost its verb, but still asks for a yes or a no."""
    amounts = _QUANTITIES | {"nurse", "bonus", "bag"}
    counted = _is_number(main[0]) and "player" not in main[:2]
    if {"same", "hire"} <= set(main):
        return True
    if main[0] in ("fire", "build", "move", "hire", "rotate") and _QUANTITIES.isdisjoint(main):
        return len(_content(main)) > 1 and "action" not in main
    return len(main) > 2 and amounts.isdisjoint(main) and (counted or not _RELATIONS.isdisjoint(main))


def _form(main: Sequence[str], clauses: Sequence[Sequence[str]]) -> Form:
    first = next(iter(main), "")
    if "AMOUNT" in main and first not in _VERBS:
        return Form.AMOUNT
    if first in _WH:
        extreme = {"top", "first", "least", "most"}.intersection(main) and {"floor", "round"}.intersection(
            main
        )
        measured = first == "what" and "happen" not in main and (extreme or (_MEASURES | {"gain"}).intersection(main))
        return Form.AMOUNT if measured else Form.OPEN
    if first != "CAN" and "ONLY" not in main[: main.index("OR") if "OR" in main else 0] and any("OR" in clause for clause in clauses if clause is main or clause[0] == "OR"):
        return Form.OPEN
    asks = {"CLAIM", "NOT", "BARRED", *_VERBS}.intersection(main) and first not in _MEASURES
    if list(main) == ["nurse", "MUST"]:
        return Form.FRAGMENT  # 'nurses needed?'
    return Form.WHETHER if asks else Form.FRAGMENT


def _mood(main: Sequence[str]) -> tuple[Mood, bool]:
    modal = next((term for term in main if term in ("CAN", "MUST", "BARRED", "SKIP")), None)
    nots = main.count("NOT") + main.count("BARRED")
    if main[:1] != ["CLAIM"] and list(main[1:2]) == ["NOT"] and main[0] in _VERBS:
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
        if term == "NO" and (before in _VERBS or (before in _QUANTITIES | {"take"} and after in _QUANTITIES)):
            del main[at]
            main.append("NOT")
            return


def _denials(clause: list[str], asks: bool) -> list[str]:
    """Outside a yes-or-no clause, a 'not' describes the position."""
    done: list[str] = []
    for term in clause:
        denied = "NOT" in done[-2:] and not asks
        if denied and term in (*_UNDONE, "afford"):
            done.remove("NOT")
            done.append("afford" if term in ("pay", "afford") else _UNDONE[term])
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
        elif _is_number(term) or term == "NO":
            count = None if terms[at - 1 : at] == ("floor",) else 0 if term == "NO" else int(term)
        elif vocabulary.classes.get(term, set()) & SLOTS or term in SLOTS:
            own, colours = (colours, []) if term in _COLOURED | SLOTS else ([], colours)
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
    return next(iter(_content(main[at:])), None)


def _head(main: Sequence[str]) -> str | None:
    return next(iter(_content(main[2:])), None) if main[1:2] == ["I"] and main[0] in _VERBS else None


def _lacks(terms: Sequence[str], vocabulary: Vocabulary) -> frozenset[str]:
    following = (terms[at + 1 : at + 3] for at, term in enumerate(terms) if term == "NO")
    return frozenset(next((t for t in each if vocabulary.weight(t) >= COMMON), "") for each in following)


def _unit(main: Sequence[str], terms: Sequence[str], form: Form) -> str | None:
    """What 'how many' counts, or what the number in a yes-or-no question does."""
    if "AMOUNT" in main:
        rest = list(main[main.index("AMOUNT") + 1 :])
        if rest[:1] != ["MANY"]:
            return "time" if "time" in rest[:2] else None if "size" in rest else MEASURE
        if rest[1:2] and rest[1] in (*_VERBS, "fit"):
            return None  # 'how many can wait there'
        if rest[1:2] and rest[1] in COLOURS and not {"doctor", "capsule"} & set(rest[2:3]):
            return "patient"
    elif form is Form.WHETHER:
        claims = (at for at, term in enumerate(terms) if _is_number(term) and terms[at - 1 : at] != ["floor"])
        rest = list(terms[max(claims, key=lambda at: int(terms[at]), default=len(terms)) + 1 :])
    else:
        return None
    unit = next((term for term in _content(rest) if term not in (*COLOURS, *_ADJECTIVES, "limit")), None)
    return MEASURE if unit in ("money", "popularity", "score", "upkeep") else unit


def understand(read: Sequence[str], vocabulary: Vocabulary) -> Question:
    clauses = _clauses(_tidied(read, vocabulary), vocabulary)
    main = _main(clauses)
    clauses = [clause for clause in clauses if clause is main or not _small_talk(clause, main, vocabulary)]
    form = _form(main, clauses)
    if form is Form.FRAGMENT and "." in read[-1:] and main and _bare_claim(main):
        form = Form.WHETHER
        main.insert(0, "CAN")
    if form is Form.WHETHER and ("CAN" not in main or main[:2] == ["CAN", "NO"]):
        _negate(main)
    mood, negated = _mood(main)
    said = [_denials(clause, clause is main and form is Form.WHETHER) for clause in clauses]
    terms = [term for clause in said for term in _content(clause)]
    if "patient" not in terms and any(m.at == len(terms) for m in _mentions(tuple(terms), vocabulary)):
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
            t == "NO" and vocabulary.weight(u) > UNKNOWN for c in said for t, u in pairwise(_content(c))
        )
        if last or (vocabulary.weight(lacked) < COMMON and lacked not in ("match", "room")):
            terms.remove("NO")  # 'if we do not like it' says nothing about the position
        elif form is Form.WHETHER and (mood is Mood.CAN or _EFFECTS.intersection(terms[: terms.index("NO")])):
            terms.remove("NO")
            without, mood, negated = lacked, Mood.MUST, not negated
    counting = [i for i, (a, b) in enumerate(pairwise(terms)) if a in ("ONLY", "limit") and _is_number(b)]
    exactly = bool(counting) or ("ONLY" in terms and any(map(_is_number, terms)))
    terms = [term for term in terms if not (exactly and term == "ONLY")]
    pairs = list(pairwise(["", *terms, ""]))
    floor = next((int(b) for a, b in pairs if a == "floor" and _is_number(b)), None)
    players = next((int(a) for a, b in pairs if b == "player" and _is_number(a)), None)
    numbers = [
        int(term)
        for (before, term), (_, after) in pairwise(pairs)
        if _is_number(term) and before != "floor" and after != "player"
    ]
    asides = frozenset(terms) - set(said[clauses.index(main)] if clauses else ())
    asides -= {"cost"} if "FREE" in main else set()
    if main and (_is_number(main[-1]) or main[-1] == "different"):  # 'I have two doors. Can I build a third?'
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
