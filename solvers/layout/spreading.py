"""A schedule's Build actions, moved to the rounds in which a player is likely to have the money."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations_with_replacement, islice
from typing import NamedTuple

from clinic_solver.model.base.actions import ACTION
from clinic_solver.model.base.build import BUILD
from clinic_solver.model.base.setup import PLACE
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import Outcome
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.state.board import Space
from clinic_solver.model.symbolic import probes

from ..plan import gains, judged, replay
from .outset import PLENTY, Outset
from .replaying import enough_money
from .request import Request

_SPARE = 3  # dollars that a growing clinic can spare in round 1; in round 2 twice that, and so on
_CONSIDERED, _REPLAYED = 20_000, 12  # ways to spread the actions


class _Action(NamedTuple):
    builds: list[Decision]
    price: int
    purchases: Counter[str]  # of the groups that are bought once a round


def _actions(outset: Outset, outcome: Outcome) -> Iterator[_Action]:
    groups: list[list[Decision]] = []
    for decision in outcome.play:
        if decision.form is ACTION:
            groups.append([])
        elif decision.form is BUILD:
            groups[-1].append(decision)
    for builds in groups:
        kinds = [outset.rules.tiles[str(build.thing)] for build in builds]
        floors = [build.place.floor if isinstance(build.place, Space) else 0 for build in builds]
        price = sum(probes.price(outset.rules, *piece) for piece in zip(kinds, floors, strict=True))
        yield _Action(builds, price, Counter(kind.once_a_round for kind in kinds if kind.once_a_round))


def _timings(outset: Outset, request: Request, actions: Sequence[_Action]) -> Iterator[tuple[int, ...]]:
    """A round for each action, in their order, within what each round allows."""
    rounds = {round.number: round for round in outset.rounds(request)}
    for timing in islice(combinations_with_replacement(rounds, len(actions)), _CONSIDERED):
        if all(many <= rounds[number].actions for number, many in Counter(timing).items()):
            bought = Counter(
                (number, group)
                for number, action in zip(timing, actions, strict=True)
                for group in action.purchases.elements()
            )
            if all(many <= rounds[number].purchases[group] for (number, group), many in bought.items()):
                yield timing


def _strain(outset: Outset, actions: Sequence[_Action], timing: Sequence[int]) -> tuple[int, float]:
    """What this round would overdraw, then how far the rounds go beyond what is likely to be spare."""
    paid, start = Counter[int](), outset.position
    for number, action in zip(timing, actions, strict=True):
        paid[number] += action.price
    spare = {number: _SPARE * number for number in paid} | {
        start.round: max(_SPARE * start.round, start.money // 2)
    }
    beyond = sum(max(price / spare[number] - 1, 0) ** 2 for number, price in paid.items())
    return max(paid[start.round] - start.money, 0), beyond


def spread(outset: Outset, request: Request, outcome: Outcome) -> Outcome:
    """The same clinic by the same actions. It stays if savings pay for it, or if the user set the pace."""
    read = (*request.require, *(objective.expression for objective in request.objectives))
    actions = list(_actions(outset, outcome))
    paid_for = sum(action.price for action in actions) <= outset.position.money
    paced = request.spending or any(request.actions.values())
    if paid_for or paced or any("money" in expression.names for expression in read):
        return outcome
    placed, rich = [d for d in outcome.play if d.form is PLACE], replace(outcome.start, money=PLENTY)
    timings = sorted(_timings(outset, request, actions), key=lambda timing: _strain(outset, actions, timing))
    for timing in timings[:_REPLAYED]:
        play = list(placed)
        for number, action in zip(timing, actions, strict=True):
            play += [ROUND(number=number), ACTION(word="build"), *action.builds]
        if trial := judged(outset.rules, rich, play, ()):
            start = replace(rich, money=enough_money(outset.position, trial))
            later = judged(outset.rules, start, play, request.require)
            if later and gains(later, request.objectives) == gains(outcome, request.objectives):
                return replay(outset.book, start, play, request.require)
    return outcome
