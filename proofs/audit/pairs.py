"""Puts every question to each pair of expansions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from clinic_solver.model.base import BASE
from clinic_solver.model.budget import Budget, OutOfTime
from clinic_solver.model.catalogue import banned_pair, expansions
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.sources import Settings
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.scenes import Uncovered

from .crowding import uncounted
from .findings import Finding, Pair
from .lists import closed_lists, namesakes, starting_stock
from .opaque import opaque_procedures
from .points import dead_rules, meetings, open_questions
from .steps import procedures

QUESTIONS = (
    meetings,
    dead_rules,
    open_questions,
    closed_lists,
    uncounted,
    starting_stock,
    procedures,
    opaque_procedures,
)
NO_TIME = "time ran out"


@dataclass(frozen=True)
class Report:
    pages: tuple[Expansion, ...]  # one page alone is held against the base game
    status: str  # independent, compatible, finding, banned or not analysed
    findings: tuple[Finding, ...] = ()
    unread: tuple[str, ...] = ()


def audit_pair(pair: Pair) -> Report:
    budget = pair.budget
    if banned_pair(pair.pages):
        return Report(pair.pages, "banned")
    namesakes(pair)
    for question in () if pair.findings else QUESTIONS:
        try:
            budget.check()
            question(pair)
        except KeyboardInterrupt:
            budget.interrupt()
            pair.unread.append(NO_TIME)
            break
        except OutOfTime:
            pair.unread.append(NO_TIME)
            break
        except Uncovered as gap:
            pair.unread.append(gap.what)
        except (TypeError, AssertionError, Illegal) as refusal:  # it needs known numbers, or a real table
            pair.unread.append(f"{question.__name__.replace('_', ' ')}: {refusal}")
    quiet = "not analysed" if pair.unread else "compatible" if pair.questions else "independent"
    return Report(
        pair.pages,
        "finding" if pair.findings else quiet,
        tuple(pair.findings),
        tuple(dict.fromkeys(pair.unread)),
    )


def pairs_of(chosen: Sequence[Expansion]) -> list[tuple[Expansion, Expansion]]:
    """The pairs among several. One is paired with every other and with the base game; none means all."""
    if len(chosen) > 1:
        return list(combinations(sorted(chosen, key=lambda page: page.name), 2))
    everything = combinations([BASE, *sorted(expansions(), key=lambda page: page.name)], 2)
    return [pair for pair in everything if not chosen or chosen[0] in pair]


def audit_pairs(chosen: Sequence[Expansion], settings: Settings, budget: Budget) -> Iterator[Report]:
    pairs = pairs_of(chosen)
    learnt: dict[object, object] = {}
    for done, (one, other) in enumerate(pairs):
        budget.report(f"{done} of {len(pairs)} pairs")
        yield audit_pair(Pair(one, other, settings, budget, learnt))
