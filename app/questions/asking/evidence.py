"""How likely it is that a phrasing asks what the question asks: a conditional logit on these features.

`python benchmarks/asking.py --fit` writes the weights.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from math import exp
from pathlib import Path

from rapidfuzz import fuzz

from clinic_solver.scenarios.reading.ruling_entries import read_bundled

from . import polarity
from .grammar import SLOTS, Form, Question
from .retrieval import Match
from .vocabulary import COMMON, IDEA, LIGHT, PIECE, UNKNOWN, Vocabulary

WEIGHTS = Path(__file__).with_name("weights.yaml")
Features = Mapping[str, float]


def _sort(term: str, words: Vocabulary) -> str:
    weight = words.weight(term)
    if term.isdigit():
        return "one" if term == "1" else "number"
    if term in words.deciding:
        return "deciding"
    if words.classes.get(term, set()) & SLOTS:
        return "piece" if weight > IDEA else "common"
    return {PIECE: "piece", IDEA: "idea", LIGHT: "light", UNKNOWN: "unknown"}.get(weight, "other")


def _differences(question: Question, match: Match) -> Iterator[str]:
    words, source = match.phrasing.vocabulary, "written" if match.phrasing.entry.text else "computed"
    for term in match.extra:
        place = "aside" if term in question.asides else "extra"
        yield f"{place} {_sort(term, words)}"
        yield f"{place} {source}"
        if term in match.unspoken:
            yield f"{place} unspoken {_sort(term, words)}"
        if place == "extra" and term in words.weights:
            yield f"extra={term}"
    for term in match.missing:
        yield f"missing {_sort(term, words)}"
        yield f"missing {source}"
        if term in words.weights:
            yield f"missing={term}"
    for own, theirs in match.paired:
        kind = "general" if theirs in words.classes.get(own, ()) else "near"
        yield f"{kind} {_sort(theirs, words)}"
        yield f"{own}={theirs}"
    for term in match.taken:
        yield f"taken {_sort(term, words)} {source}"
    yield from ("slot from an aside" for mention in match.filled if mention.term in question.asides)


def _order(question: Question, match: Match) -> dict[str, float]:
    """Whether the terms that both have come in the same order, and in the clause that asks."""
    weight, fillers = match.phrasing.vocabulary.weight, iter(match.filled)
    standing = {theirs: own for own, theirs in match.paired}
    theirs = [next(fillers).term if t in SLOTS else standing.get(t, t) for t in match.phrasing.question.terms]
    places = [
        question.terms.index(t) for t in dict.fromkeys(theirs) if t in question.terms and weight(t) > LIGHT
    ]
    crossings = [one > other for one, other in combinations(places, 2)]
    main = [term for term in dict.fromkeys(question.terms) if term not in question.asides]
    subjects = [next((term for term in terms if weight(term) >= COMMON), "") for terms in (main, theirs)]
    met = sum(weight(term) for term in main if term not in match.extra)
    return {
        "crossings": sum(crossings) / max(len(crossings), 1),
        "same first term": bool(main) and theirs[:1] == main[:1],
        "same last term": bool(main) and theirs[-1:] == main[-1:],
        "first term is extra": bool(main) and main[0] in match.extra,
        "last term is extra": bool(main) and main[-1] in match.extra,
        "first term is missing": bool(theirs) and theirs[0] in match.missing,
        "last term is missing": bool(theirs) and theirs[-1] in match.missing,
        "share of the asking clause": met / max(sum(map(weight, main)), LIGHT),
        "found in asides": sum(weight(term) for term in set(theirs) & question.asides) / PIECE,
        "short": len(theirs) < 3,
        "another subject": subjects[0] != subjects[1],
        "subject from an aside": bool(theirs) and theirs[0] in question.asides,
    }


def _entailment(question: Question, match: Match, holds: bool | None) -> dict[str, float]:
    """What is refused stays refused if the question adds to it, and what is allowed if it leaves out."""
    weight, asked = match.phrasing.vocabulary.weight, match.phrasing.question
    extra, missing = (
        sum(map(weight, terms)) / IDEA for terms in (match.extra - question.asides, match.missing)
    )
    case = "no verdict" if holds is None else f"{asked.mood.name} {holds != asked.negated}"
    return {f"{case} with extra": extra, f"{case} with missing": missing, "exchanged": min(extra, missing, 1)}


def features(typed: str, question: Question, match: Match, holds: bool | None, settles: bool) -> Features:
    """`holds` answers the phrasing; `settles` says whether that gives the sort of answer asked for."""
    asked, text = match.phrasing.question, match.phrasing.text.lower()
    source = "written" if match.phrasing.entry.text else "computed"
    flags = [
        "a match",
        f"{question.form.name} from {asked.form.name} {match.phrasing.gives}",
        f"{question.form.name} from {source}",
        *[f"{question.form.name} unsettled"] * (not settles),
        *[f"{question.mood.name} from {asked.mood.name} {source}"] * (question.form is Form.WHETHER),
        *["another mood"] * (question.mood is not asked.mood),
        *["exact"] * (match.share == 1),
        *["both differ"] * bool(match.missing and match.extra - question.asides),
        *["same unit"] * bool(question.unit and question.unit == asked.unit),
        *["same head"] * bool(question.head and question.head == asked.head),
        *["without"] * bool(question.without),
        *polarity.doubts(question, match),
    ]
    return {
        **Counter([*flags, *_differences(question, match)]),
        **_order(question, match),
        **_entailment(question, match, holds),
        "loss": match.loss / PIECE,
        "share": 4 * (match.share - 0.8),
        "letters": fuzz.ratio(typed, text) / 25 - 2,
        "words": fuzz.token_set_ratio(typed, text) / 25 - 3,
    }


@cache
def _weights() -> Features:
    return {name: hundredths / 100 for name, hundredths in read_bundled(WEIGHTS).items()}


def chances(matches: Sequence[Features]) -> list[float]:
    """What they leave of 1 is the chance that none of them fits."""
    weights = _weights()
    logits = [sum(weights.get(name, 0) * value for name, value in each.items()) for each in matches]
    top = max([0, *logits])
    odds = [exp(logit - top) for logit in logits]
    return [each / (exp(-top) + sum(odds)) for each in odds]
