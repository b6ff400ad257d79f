"""Look up rulings, rules, settings and rule functions."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf

from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.expressions.functions import rule_functions
from clinic_solver.model.referee.decisions import Form
from clinic_solver.model.text.words import key
from clinic_solver.scenarios.reading.ruling import Ruling, bundled_rulings

from ..answers import Path
from ..model.base import BASE
from ..model.catalogue import expansions
from ..results import Result
from ..scenarios.library import box_values
from .readings import Readings
from .rules_matching import Index, Weights, weigh
from .rules_verdicts import RuleEntry, Verdict, decide, entry

IN_FULL = 3  # rulings that one search replays; the rest are only named
_CLOSEST = (
    "Nothing has all of these words; this is the closest. "
    "'clinic audit' searches a pair of expansions for conflicts."
)


@dataclass(frozen=True)
class Heading:
    name: str
    question: str


@dataclass(frozen=True)
class FunctionEntry:
    name: str
    signature: str
    text: str


@dataclass(frozen=True)
class SentenceEntry:
    template: str
    step: str
    expansion: str
    rule: str


@dataclass(frozen=True, kw_only=True)
class RulesResult(Result):
    words: tuple[str, ...] = ()  # as they were understood
    rulings: tuple[Verdict, ...] = ()
    more_rulings: tuple[Heading, ...] = ()
    rules: tuple[RuleEntry, ...] = ()
    functions: tuple[FunctionEntry, ...] = ()
    sentences: tuple[SentenceEntry, ...] = ()


Found = Ruling | RuleEntry | FunctionEntry


def rule_entries(box: Readings) -> dict[str, RuleEntry]:
    return {rule.id: entry(rule, page, box) for page in (BASE, *expansions()) for rule in page.all(Rule)}


def function_entries() -> tuple[FunctionEntry, ...]:
    return tuple(FunctionEntry(f.name, f.signature, f.description) for f in rule_functions())


def sentence_entries() -> tuple[SentenceEntry, ...]:
    return tuple(
        SentenceEntry(form.template, form.step, page.title, form.rule.id)
        for page in (BASE, *expansions())
        for form in page.all(Form)
    )


def _weighed(rules: Iterable[RuleEntry]) -> Iterator[tuple[Found, Weights]]:
    # Ties keep this order, and open points are numbered from the most often met.
    for ruling in sorted(bundled_rulings(), key=lambda ruling: ruling.rules[0].point or inf):
        pages = " ".join(page.title for page in ruling.expansions)
        ids = " ".join(rule.id for rule in ruling.rules)
        yield ruling, weigh((4, ruling.name), (3, ruling.question), (2, f"{pages} {ids}"), (1, ruling.answer))
    for rule in rules:
        yield (
            rule,
            weigh((4, rule.id), (2, rule.text), (1, f"{rule.expansion} {rule.source} {rule.standing}")),
        )
    for function in function_entries():
        yield function, weigh((4, function.name), (2, function.text), (1, f"function {function.signature}"))


def _named(text: str, rules: Sequence[RuleEntry]) -> list[Found]:
    """What an exact name or an open point's number stands for, with the rulings on it."""
    point = re.fullmatch(r"(?:open )?(?:point |#)?([0-9]{1,3})", key(text))
    named = [r for r in rules if key(r.id) == key(text) or (point and r.point == int(point[1]))]
    rulings = [ruling for ruling in bundled_rulings() if key(ruling.name) == key(text)]
    ids = {rule.id for rule in named}
    citing = [r for r in bundled_rulings() if r not in rulings and any(rule.id in ids for rule in r.rules)]
    citing.sort(key=lambda ruling: ruling.rules[0].id not in ids)
    functions = [function for function in function_entries() if key(function.name) == key(text)]
    return [*rulings, *citing, *named, *functions]


def _search(text: str, rules: Sequence[RuleEntry]) -> tuple[list[Found], list[str], list[str]]:
    """What was found, the words as understood, and notes on the search."""
    named = _named(text, rules)
    typed_as_name = named and re.search(r"[-._0-9]", text)  # plain words, such as 'capacity', are a topic too
    if typed_as_name or text.strip().isdecimal():
        return named, [text.strip()], []
    index = Index(_weighed(rules))
    words = index.understand(text)
    found, complete = index.search(words)
    notes = [_CLOSEST] if found and not (complete or named) else []
    exact = [hit for hit in named if not isinstance(hit, Ruling) or key(hit.name) == key(text)]
    return [*exact, *(hit for hit in found if hit not in exact)], words, notes


def look_up(words: str | Sequence[str] = "", *, rules: Path | None = None) -> RulesResult:
    """The best rulings are replayed under each reading. Without words, everything is listed.

    Finding nothing is no error: the lists are empty.
    """
    text = words if isinstance(words, str) else " ".join(words)
    box, file = box_values(rules)
    entries = rule_entries(box)
    if key(text) == "sentence":
        return RulesResult(
            status="legal", words=("sentences",), sentences=sentence_entries(), rules_file=file
        )
    if key(text) == "ruling":
        headings = tuple(Heading(ruling.name, ruling.question) for ruling in bundled_rulings())
        return RulesResult(status="legal", words=("rulings",), more_rulings=headings, rules_file=file)
    found: list[Found] = [*bundled_rulings(), *entries.values(), *function_entries()]
    understood: list[str] = []
    notes: list[str] = []
    if text.strip():
        found, understood, notes = _search(text, list(entries.values()))
    rulings = [hit for hit in found if isinstance(hit, Ruling)]
    verdicts = tuple(decide(ruling, box, entries) for ruling in rulings[: IN_FULL if text.strip() else 0])
    return RulesResult(
        status="legal",
        words=tuple(understood),
        notes=tuple(notes),
        assumptions=tuple(sorted({name for verdict in verdicts for name in verdict.assumptions})),
        rulings=verdicts,
        more_rulings=tuple(Heading(ruling.name, ruling.question) for ruling in rulings[len(verdicts) :]),
        rules=tuple(hit for hit in found if isinstance(hit, RuleEntry)),
        functions=tuple(hit for hit in found if isinstance(hit, FunctionEntry)),
        rules_file=file,
    )
