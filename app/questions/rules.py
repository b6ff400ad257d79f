"""Answers a rules question, and looks up rulings, rules, settings and rule functions."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.sources import Rule, Standing
from clinic_solver.model.expressions.functions import rule_functions
from clinic_solver.model.referee.decisions import Form
from clinic_solver.model.state.position import Game
from clinic_solver.model.text.words import key
from clinic_solver.scenarios.reading.ruling import bundled_ruling
from clinic_solver.scenarios.reading.ruling_entries import Entry, ruling_heads

from ..answers import Path
from ..model.base import BASE
from ..model.box import by_floor
from ..model.catalogue import expansions as all_expansions
from ..model.catalogue import find_expansion, rules_for
from ..results import Result
from ..scenarios.library import box_values
from .asking import grammar
from .asking.answering import Answer, Finding, find, knowledge
from .asking.examples import example_of, position_to_type
from .asking.retrieval import mentioning
from .readings import Readings
from .rules_verdicts import RuleEntry, Verdict, decide, entry

IN_FULL = 3  # rulings that a search for a topic replays; the rest are only named
NEAREST = 6
_NO_ANSWER = "We have no answer to that. These entries are the closest, and may be about something else."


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
    answer: Answer | None = None
    lacking: str | None = None  # a module that the question names, and whose rules we do not have
    scenario: str | None = None  # with no answer: a position to type the case into
    rulings: tuple[Verdict, ...] = ()
    more_rulings: tuple[Heading, ...] = ()
    rules: tuple[RuleEntry, ...] = ()
    functions: tuple[FunctionEntry, ...] = ()
    sentences: tuple[SentenceEntry, ...] = ()
    has_example: bool = False  # the first ruling is the answer's example


def rule_entries(box: Readings) -> dict[str, RuleEntry]:
    """Every rule, and each setting for a single component that the box gives."""
    found = {rule.id: entry(rule, page, box) for page in (BASE, *all_expansions()) for rule in page.all(Rule)}
    narrow = by_floor() if box.keys() - found.keys() else {}
    return found | {id: entry(narrow[id], BASE, box) for id in box if id not in found}


def function_entries() -> tuple[FunctionEntry, ...]:
    return tuple(FunctionEntry(f.name, f.signature, f.description) for f in rule_functions())


def sentence_entries() -> tuple[SentenceEntry, ...]:
    return tuple(
        SentenceEntry(form.template, form.step, page.title, form.rule.id)
        for page in (BASE, *all_expansions())
        for form in page.all(Form)
    )


def _headings(entries: Iterable[Entry]) -> tuple[Heading, ...]:
    return tuple(Heading(each.name, each.title) for each in entries)


def _replayed(names: Iterable[str], box: Readings, rules: Mapping[str, RuleEntry]) -> tuple[Verdict, ...]:
    return tuple(decide(bundled_ruling(name), box, rules) for name in names)


def _by_name(text: str, box: Readings, rules: Mapping[str, RuleEntry]) -> RulesResult:
    """What an exact name or an open point's number stands for, with the rulings on it."""
    point = re.fullmatch(r"(?:open )?(?:point |#)?([0-9]{1,3})", key(text))
    named = [r for r in rules.values() if key(r.id) == key(text) or (point and r.point == int(point[1]))]
    named = named or [entry(rule, BASE, box) for id, rule in by_floor().items() if key(id) == key(text)]
    ids = {rule.id for rule in named}
    rulings = [r for r in ruling_heads() if key(r.name) == key(text) or ids.intersection(r.rules)]
    rulings.sort(key=lambda ruling: (key(ruling.name) != key(text), ruling.rules[0] not in ids))
    return RulesResult(
        status="legal",
        words=(text.strip(),),
        rulings=_replayed((ruling.name for ruling in rulings[:IN_FULL]), box, rules),
        more_rulings=_headings(rulings[IN_FULL:]),
        rules=tuple(named),
        functions=tuple(function for function in function_entries() if key(function.name) == key(text)),
    )


def _example(found: Finding, box: Readings, rules: Mapping[str, RuleEntry]) -> tuple[Verdict, ...]:
    if not (found.entry and found.answer):
        return ()
    example = example_of(found.entry, found.text, knowledge().pages_of(found.entry))
    return (
        (replace(decide(example, box, rules), bundled=isinstance(found.entry.example, str)),)
        if example
        else ()
    )


def _on_the_topic(
    found: Finding, tonight: Sequence[Expansion], rules: Mapping[str, RuleEntry]
) -> RulesResult:
    """The rules and functions that mention all of the words, or failing that some."""
    in_play = {page.title for page in (BASE, *(tonight or all_expansions()), *found.switched_off)}
    texts: dict[RuleEntry | FunctionEntry, str] = {
        **{r: f"{r.id} {r.id} {r.text} {r.expansion}" for r in rules.values() if r.expansion in in_play},
        **{f: f"function {f.name} {f.text}" for f in function_entries()},
    }
    hits = mentioning(found.question.terms, texts, knowledge().words)
    return RulesResult(
        status="legal",
        rules=tuple(hit for hit in hits if isinstance(hit, RuleEntry)),
        functions=tuple(hit for hit in hits if isinstance(hit, FunctionEntry)),
    )


def _asked(
    text: str, tonight: Sequence[Expansion], box: Readings, rules: Mapping[str, RuleEntry]
) -> RulesResult:
    found = find(text, tonight, box)
    result = RulesResult(status="legal", words=found.words, answer=found.answer)
    if found.lacking:
        note = f"We do not have the rules of {found.lacking}, a part of the published game."
        return replace(result, lacking=found.lacking, notes=(note,))
    topic = found.question.form is grammar.Form.FRAGMENT
    others = [match for match in found.nearest if match.phrasing.entry is not found.entry]
    if found.answer and not topic:
        others = [match for match in others if match.share > 0.5 and not match.astray][:IN_FULL]
    examples = _example(found, box, rules)
    result = replace(result, has_example=bool(examples))
    if topic:  # a search: other rulings that have all the words are shown too
        spoken_of = knowledge().retriever.spoken_of
        whole = [
            match for match in others if spoken_of(match.phrasing.entry).issuperset(found.question.terms)
        ]
        own = [m.phrasing.entry.name for m in whole if m.phrasing.entry.example == m.phrasing.entry.name]
        own = [name for name in own if name not in (example.name for example in examples)]
        examples += _replayed(own[: IN_FULL - len(examples)], box, rules)
        others = [
            match for match in whole if match.phrasing.entry.name not in (e.name for e in examples)
        ] or ([] if found.answer else others[:NEAREST])
    searched = _on_the_topic(found, tonight, rules) if topic or not found.answer else result
    cited = [rules[id] for id in found.answer.rules] if found.answer else []
    notes = [
        f"{page.title} is not among the expansions given; this is with it." for page in found.switched_off
    ]
    return replace(
        result,
        notes=tuple(notes if found.answer or examples else [_NO_ANSWER]),
        scenario=None
        if found.answer
        else position_to_type([*tonight, *knowledge().named(found.question, tonight)]),
        rulings=examples,
        more_rulings=tuple(
            Heading(m.phrasing.entry.name, m.phrasing.text) for m in others[: None if topic else NEAREST]
        ),
        rules=tuple(dict.fromkeys([*cited, *searched.rules[: None if topic else NEAREST]])),
        functions=searched.functions if topic else (),
    )


def _found(text: str, tonight: Sequence[Expansion], box: Readings) -> RulesResult:
    rules, empty = rule_entries(box), RulesResult(status="legal")
    heads = [
        r for r in ruling_heads() if not tonight or set(tonight).issuperset(map(find_expansion, r.expansions))
    ]
    if key(text) == "sentence":
        return replace(empty, words=("sentences",), sentences=sentence_entries())
    if key(text) == "ruling":
        return replace(empty, words=("rulings",), more_rulings=_headings(heads))
    if not text.strip():
        return replace(
            empty, more_rulings=_headings(heads), rules=tuple(rules.values()), functions=function_entries()
        )
    named = _by_name(text, box, rules) if len(text) < 80 and "?" not in text else empty
    as_a_name = re.fullmatch(
        r"\S*[-._]\S*|.*[0-9]", text.strip()
    )  # plain words, such as 'capacity', are a topic too
    if (as_a_name and (named.rules or named.rulings or named.functions)) or text.strip().isdecimal():
        return named
    plain = knowledge().entries.get(text.strip())  # by the name that a list of nearest entries gives
    result = _asked(plain.title if plain and plain.text and "-" in text else text, tonight, box, rules)
    return replace(
        result,
        rules=tuple(dict.fromkeys([*named.rules, *result.rules])),
        functions=tuple(dict.fromkeys([*named.functions, *result.functions])),
    )


def look_up(
    words: str | Sequence[str] = "", expansions: str | Sequence[str] = (), *, rules: Path | None = None
) -> RulesResult:
    """Without words, everything is listed. Finding nothing is no error: the lists are empty."""
    tonight = tuple(
        dict.fromkeys(map(find_expansion, [expansions] if isinstance(expansions, str) else expansions))
    )
    rules_for(Game(tonight))  # refuses a banned pair
    box, file = box_values(rules)
    result = _found(words if isinstance(words, str) else " ".join(words), tonight, box)
    unsure = {r.id for r in result.rules if r.standing == Standing.ASSUMED and r.yours is None}
    assumed = {name for verdict in result.rulings for name in verdict.assumptions}
    assumed |= unsure.intersection(result.answer.rules if result.answer else ())
    return replace(result, assumptions=tuple(sorted(assumed)), rules_file=file)


def ask(question: str, expansions: str | Sequence[str] = (), *, rules: Path | None = None) -> RulesResult:
    """The result's `answer` is None when we have none. `expansions` narrows answers to that game."""
    return look_up(question, expansions, rules=rules)
