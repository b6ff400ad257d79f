"""The answer to a layout question."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.measures import MEASURES
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import Outcome
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.state.board import Space, Street
from clinic_solver.model.state.position import Position
from clinic_solver.model.symbolic.probes import price
from clinic_solver.model.text.sentences import sentence

from ..model.base.actions import ACTION
from ..model.base.build import BUILD, COMPONENTS
from ..model.base.parking import spots, streets_taken
from ..model.base.setup import PLACE, TAKE_BONUS
from ..scenarios.scenario import Scenario
from ..solvers.plan import Plan
from .plans import PlanResult

COMPARED = ("cost", "layout_score", "card_met", "working_rooms", "build_actions")


@dataclass(frozen=True)
class Build:
    """One line of a schedule. Set-up is action 0; a round's Build actions count from 1."""

    round: int
    action: int
    component: str
    place: str
    price: int
    bonus: bool  # beyond the action's components
    keep_clear: tuple[str, ...]  # streets that must have no car until then


@dataclass(frozen=True)
class Option:
    """One of several clinics that an answer compares."""

    label: str
    status: str
    values: Mapping[str, int] = field(default_factory=dict)
    play: tuple[str, ...] = ()  # what is placed and built
    remark: str = ""
    _outcome: Outcome | None = field(default=None, repr=False, compare=False)
    scores: tuple[int | None, ...] = ()  # of whole games, deal by deal; None where none was found


@dataclass(frozen=True)
class RoundCash:
    round: int
    cash: int  # the player's own, as the round starts
    builds: int  # what its pieces cost
    short: int  # what must have been earned by then, beyond any income in the play


@dataclass(frozen=True, kw_only=True)
class LayoutResult(PlanResult):
    schedule: tuple[Build, ...] = ()
    cash: tuple[RoundCash, ...] = ()
    options: tuple[Option, ...] = ()
    verdict: str = ""  # which of the options to choose
    _heading: str = ""  # what the options are
    _card: tuple[str, ...] = ()  # the card as it was read, drawn floor by floor
    _finished: tuple[Scenario, Position] | None = field(default=None, repr=False, compare=False)  # on a deal


def measured(outcome: Outcome) -> dict[str, int]:
    return {name: measure(outcome.table) for name, measure in MEASURES.items()}


def option(label: str, plan: Plan, remark: str = "", **more: int) -> Option:
    if (outcome := plan.outcome) is None:
        return Option(label, plan.status, remark=remark)
    values = outcome.quantities.values()
    shown = {**{name: values[name] for name in COMPARED}, **measured(outcome), **more}
    play = (
        d for d in outcome.play if d.form in (PLACE, BUILD, ACTION) or d.form.template.startswith("round")
    )
    return Option(label, plan.status, shown, tuple(map(sentence, play)), remark, outcome)


def _bonuses(rules: Rules, builds: list[Decision]) -> set[int]:
    """Which builds of one action are beyond its components."""
    kinds = [rules.tiles[str(build.thing)] for build in builds]
    found = {at for at, kind in enumerate(kinds) if kind.bonus == "always"}
    for at in range(1, len(builds)):
        if kinds[at].name == "supply room" and kinds[at - 1].earns_supply:
            found |= {at} if builds[at].space.touches(builds[at - 1].space) else set()
    if len(builds) - len(found) > rules.number(COMPONENTS):
        found.update([at for at, kind in enumerate(kinds) if kind.bonus == "once a round"][:1])
    return found


def _actions(
    rules: Rules, number: int, play: Iterable[Decision]
) -> Iterator[tuple[int, int, list[Decision]]]:
    rounds: dict[int, list[list[Decision]]] = defaultdict(lambda: [[]])
    for decision in play:
        if decision.form is ROUND:
            number = decision.number or number
        actions = rounds[number]
        if decision == ACTION(word="build") or (decision.form is BUILD and len(actions) == 1):
            actions.append([])
        if decision.form is TAKE_BONUS and decision.word in rules.tiles:
            actions[0].append(PLACE(thing=decision.word, place=decision.place))
        elif decision.form in (PLACE, BUILD):
            actions[-1].append(decision)
    for number, actions in rounds.items():
        yield from ((number, action, builds) for action, builds in enumerate(actions))


def schedule(outcome: Outcome) -> Iterator[Build]:
    return builds_of(outcome.table.rules, outcome.start, outcome.play)


def builds_of(rules: Rules, start: Position, play: Iterable[Decision]) -> Iterator[Build]:
    parkable = set(spots(rules.survey(start.clinic)))
    for number, action, builds in _actions(rules, start.round, play):
        bonuses = _bonuses(rules, builds) if action else set()
        for at, build in enumerate(builds):
            kind, place = rules.tiles[str(build.thing)], build.place
            assert isinstance(place, Space | Street)
            roads = [place] if isinstance(place, Street) else streets_taken(kind, place)
            needed = [] if kind.site is Site.FITTING else [road for road in roads if road in parkable]
            parkable -= set(needed)
            paid = price(rules, kind, place.floor if isinstance(place, Space) else 0) if action else 0
            clear = tuple(map(str, sorted(needed))) if action else ()
            yield Build(number, action, kind.name, str(place), paid, at in bonuses, clear)
