"""From the answer to a phrasing, to the answer to the question as it was put."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set
from itertools import pairwise

from clinic_solver.model.state.pieces import COLOURS

from .grammar import MEASURE, Form, Mood, Question
from .retrieval import Match
from .trial import Reply
from .vocabulary import COMMON, IDEA, OTHER, PIECE, UNKNOWN, Vocabulary

_RELATIONS = frozenset({"before", "after", "above", "below", "fire", "carry", "become", "less"})
_PRICES = frozenset({"cost", "pay", "earn", "score"})


def _same_case(question: Question, match: Match, deciding: Set[str] = frozenset()) -> bool:
    """Whether nothing that could turn the answer stands in only one of the two."""
    apart = match.extra - (question.asides - {"diagonal"}) | match.missing
    apart -= {"alone"} if question.without else set()
    asked = match.phrasing.question
    places = {after for before, after in pairwise(asked.terms) if before in ("round", "floor")}
    counts = any(term.isdigit() and (term != "1" or term in places) for term in match.missing)
    words = match.phrasing.vocabulary
    crossed = any(pair & match.extra and pair & match.missing for pair in words.opposites)
    crossed |= any(term in COLOURS for term in match.missing)
    crossed |= not (match.extra.isdisjoint(COLOURS) or set(asked.terms).isdisjoint(COLOURS))
    for one, other in ((question, asked), (asked, question)):  # 'on floor 2' is not '2 of them'
        crossed |= one.floor != 1 and one.floor in other.numbers and one.floor not in one.numbers
    for theirs in asked.mentions:  # 'one doctor, two patients' is not 'two doctors, two patients'
        ours = question.named(theirs.term)
        if ours and theirs.colour is not None and theirs.colour not in (m.colour for m in ours):
            crossed |= any(m.colour is not None for m in ours)
        if ours and (theirs.count or 1) > 1 and all((m.count or 1) == 1 for m in ours):
            crossed |= any(m.count == theirs.count for m in question.mentions)
    crossed |= bool(question.lacks and asked.lacks) and not any(
        one == other or other in words.classes.get(one, ()) or other in words.near.get(one, ())
        for one in question.lacks
        for other in asked.lacks
    )
    asking = {term for term in question.terms if words.weight(term) >= COMMON} - question.asides
    crossed |= bool(asking) and asking <= match.extra - {
        term for term in asking if term.isdigit()
    }  # only the scene matches, and not what is asked of it
    return not (counts or crossed or apart & words.deciding & (deciding or words.deciding))


def _reversed(question: Question, match: Match) -> bool:
    """'Does Hire come before Build?' has all the words of 'Does Build come before Hire?'."""
    ours, theirs, weight = question.terms, match.phrasing.question.terms, match.phrasing.vocabulary.weight
    for relation in _RELATIONS.intersection(ours, theirs):
        (left, right), (before, after) = (
            [{term for term in side if weight(term) >= IDEA} for side in (terms[:at], terms[at + 1 :])]
            for terms in (ours, theirs)
            for at in [terms.index(relation)]
        )
        if (left - right) & (after - before) and (right - left) & (before - after):
            return True
    return False


def _other_deed(question: Question, match: Match) -> bool:
    """'Can I move my car at the start?' is not 'Do I start with a car?'."""
    head, theirs, weight = question.head, match.phrasing.question.head, match.phrasing.vocabulary.weight
    return bool(head and theirs and head in match.extra and min(weight(head), weight(theirs)) >= IDEA) and (
        question.mood is not match.phrasing.question.mood
    )


def same_unit(question: Question, match: Match) -> bool:
    """'How much to hire a nurse' is not 'how many nurses can I hire'."""
    one, other, words = question.unit, match.phrasing.question.unit, match.phrasing.vocabulary
    if one is None or other is None or one == other or one == "in":
        return True
    if MEASURE in (one, other):
        return (one, other) == (MEASURE, "time") and "money" not in question.terms  # 'what does a step cost'
    return other in words.classes.get(one, ()) or other in words.near.get(one, ()) or one not in words.weights


def _substituted(question: Question, match: Match) -> bool:
    """Whether each says something of its own, so that they may well be two questions on one topic."""
    weight = match.phrasing.vocabulary.weight
    own = max((weight(term) for term in match.extra - question.asides if not term.isdigit()), default=0)
    theirs = max((weight(term) for term in match.missing if not term.isdigit()), default=0)
    return (theirs >= IDEA and own > UNKNOWN) or (own >= IDEA and theirs >= OTHER)


def doubts(question: Question, match: Match) -> Iterator[str]:
    """Signs of a near miss that do not rule a match out."""
    if _substituted(question, match):
        yield "substituted"
    if question.needed and match.phrasing.question.needed not in (None, question.needed):
        yield "another need"
    if question.without and question.without != match.phrasing.question.needed:
        yield "without something else"
    if _other_deed(question, match):
        yield "another deed"
    if (match.extra - question.asides) & _PRICES and _PRICES.isdisjoint(match.phrasing.question.terms):
        yield "asks for a price"  # 'Must I pay to move it?' is not 'Must I move it?'


def only_pieces(question: Question, words: Vocabulary) -> bool:
    """'Virus ICU' names a topic, and asks nothing that a yes could answer."""
    return question.form is Form.FRAGMENT and all(words.weight(term) == PIECE for term in question.terms)


def _other_numbers(question: Question, match: Match) -> list[int]:
    return [n for n in question.numbers if str(n) in match.extra and n != 1]


def _as_put(question: Question, match: Match, holds: bool, mood: Mood) -> bool | None:
    """`holds` answers the phrasing without its negation, in the given mood."""
    if question.without and (mood is Mood.CAN or question.without in match.extra):
        # Only what is refused in any case is known to be refused without X.
        refused = not holds and mood is not Mood.MUST and question.without in match.extra
        return not question.negated if refused else None
    if (mood, question.mood, holds) in ((Mood.CAN, Mood.MUST, True), (Mood.MUST, Mood.CAN, False)):
        return None  # what may be done need not be, and what need not be done may be
    if (mood, question.mood, holds) == (Mood.MUST, Mood.DOES, False) and match.phrasing.question.needed in (
        question.asides
    ):
        return None  # 'Must he treat to score?' is not 'Does he score, if he treats?'
    if (lacked := match.phrasing.question.without) and lacked in match.missing:
        return None
    return holds != question.negated


def verdict(question: Question, match: Match, reply: Reply) -> bool | None:
    """`reply` answers the phrasing as it is worded."""
    asked, holds, number = match.phrasing.question, reply.holds, reply.number
    if question.form in (Form.AMOUNT, Form.OPEN) or not _same_case(question, match):
        return None
    if match.modified or only_pieces(question, match.phrasing.vocabulary) or _reversed(question, match):
        return None
    if (
        match.missing
        and question.head in match.extra
        and match.phrasing.vocabulary.weight(question.head) == UNKNOWN
    ):
        return None  # 'Can I paint it?' is not 'Can I use it?'
    others = _other_numbers(question, match)
    if holds is not None:
        if "limit" in match.extra | match.missing or (question.negated and "cost" in match.extra):
            return None
        if question.exactly and not asked.exactly and holds and "nurse" not in match.taken:
            return None  # that it holds one does not say that it holds only one
        if holds and "any" in match.extra and question.mood is Mood.CAN and match.phrasing.entry.text:
            return None  # what is allowed in one place may not be in any
        if asked.mood is Mood.MUST and question.mood is Mood.CAN and {"nothing", "empty"} & match.extra:
            return None  # what is needed may be just what is not there
        stated = {*re.findall(r"[0-9]+", reply.text), *question.asides}
        if any(str(n) not in stated for n in others):
            return None
        if question.form is Form.FRAGMENT:
            return holds != (asked.negated and not asked.without) if not asked.without else None
        return _as_put(question, match, holds != asked.negated, asked.mood)
    if number is None or question.form is Form.FRAGMENT:
        return None
    claimed = others or [n for n in question.numbers if str(n) in match.extra]
    if any(a == "round" and b.isdigit() for a, b in pairwise(question.terms)):
        return None
    own = [n for n in question.numbers if n != 1 and n not in asked.numbers]
    if question.numbers and (not same_unit(question, match) or len(own) > 1):
        return None
    if len(claimed) == 1:
        if asked.unit in match.missing and question.unit is None:
            return None  # the number may be of anything
        exact = question.exactly or "limit" in question.terms
        if asked.mood is Mood.MUST and (question.mood is Mood.CAN or "enough" in question.terms):
            return (claimed[0] >= number) != question.negated
        if question.exactly and question.head and question.mood is Mood.CAN and claimed[0] < number:
            return None  # 'Can I build only one?' may ask for the most, or for leave to do less
        at_most = asked.mood is Mood.CAN and not exact
        if at_most and question.mood is Mood.MUST:
            return None
        return (claimed[0] <= number if at_most else claimed[0] == number) != question.negated
    if (
        claimed
        or asked.unit == "player"
        or any(match.phrasing.vocabulary.weight(term) > 1 for term in match.extra - {"limit"})
    ):
        return None
    if asked.mood is Mood.CAN:
        if "limit" in question.terms:
            return not question.negated
        plain = question.mood is Mood.CAN and not (match.missing or question.without or question.numbers)
        plain &= bool(match.phrasing.entry.text)
        return (number > 0) != question.negated if plain and match.extra <= {"in", "on"} else None
    measured = not question.numbers and any(
        term.islower() and term not in match.missing for term in asked.terms
    )
    measured &= asked.unit in (None, MEASURE, "time", *question.terms) and "extra" not in match.extra
    measured &= not {"extra", "upstairs"} <= set(question.terms)
    if not measured or (question.mood is Mood.CAN and asked.mood is not Mood.MUST):
        return None
    return _as_put(question, match, number != 0, asked.mood)  # 'Does it cost anything?'


def amount(question: Question, match: Match, number: int | None) -> int | None:
    """No number is given if the question has a count or a floor that the answer did not allow for."""
    counts = {term for term in match.extra | match.missing if term.isdigit()} - {"1", str(question.players)}
    if question.form is Form.WHETHER or counts or not _same_case(question, match, {"NO", "diagonal", "half"}):
        return None
    if match.modified:
        return None
    return number if same_unit(question, match) else None
