"""What a picture shows: a position, and for a play one frame for each round."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from clinic_solver.model.declarations.kinds import Site, Target
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import Outcome, next_round, play_step, referee, take_up
from clinic_solver.model.referee.script import Script
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space, Spot, Street
from clinic_solver.model.state.position import Clinic, Position
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.sentences import sentence
from clinic_solver.model.text.words import counted

from ..model.base.construction import ONE_HUB, clinic_faults
from ..model.base.move import Moves
from ..model.base.movement import Node, Route
from ..model.errors import Illegal


@dataclass(frozen=True)
class Way:
    """A trip, as a line through the places that it passes."""

    who: str
    stops: tuple[Node, ...]
    time: int | None = None  # None for a move that does not walk

    def __str__(self) -> str:
        time = "" if self.time is None else f" ({self.time} time)"
        return f"{self.who}: {' > '.join(map(str, self.stops))}{time}"


@dataclass(frozen=True)
class Frame:
    rules: Rules
    position: Position
    heading: str = ""
    totals: str = ""
    round: int | None = None  # set on the frame of a round that was played
    sentences: tuple[str, ...] = ()
    built: frozenset[Spot] = frozenset()  # what is new since the frame before
    ways: tuple[Way, ...] = ()
    faults: tuple[Illegal, ...] = ()

    @property
    def survey(self) -> Survey:
        return self.rules.survey(self.position.clinic)

    @property
    def card(self) -> frozenset[Space]:
        """The card's shape, laid where the clinic fills most of it."""
        filled = {space for space, kind in self.survey.kinds.items() if kind.site is Site.STOREY}
        shapes = [shape for target in self.rules.all(Target) for shape in target.shapes(self.rules)]
        return max(shapes, key=lambda shape: len(shape & filled), default=frozenset())

    @property
    def spaces(self) -> frozenset[Space]:
        """Every space with something to draw on it."""
        peopled = (place for place in self.position.people if isinstance(place, Space))
        return self.card.union(self.survey.kinds, peopled)

    def at_fault(self, place: object) -> bool:
        return any(fault.place == str(place) for fault in self.faults)

    def links(self) -> list[tuple[Space, Space]]:
        """Each conveyor with the next one along its row, its column and its stack."""
        found = []
        for kind in self.rules.tiles.values():
            stops = sorted(self.survey.fitted(kind.name)) if kind.linked else []
            for axis in range(3):
                lines: dict[tuple[int, ...], list[Space]] = {}
                for stop in stops:
                    lines.setdefault(stop[:axis] + stop[axis + 1 :], []).append(stop)
                found += [pair for line in lines.values() for pair in pairwise(line)]
        return found


def totals(position: Position) -> str:
    return f"${position.money}, popularity {position.popularity}, time {position.time}"


def way_of(who: str, route: Route, start: Node) -> Way:
    return Way(who, (start, *(leg.end for leg in route.legs)), route.time)


def _clinic_faults(survey: Survey, first: Illegal) -> Iterator[Illegal]:
    yield first
    hubs = {str(space) for space, kind in survey.modules.items() if kind.service}
    for fault in {fault.reason: fault for fault in clinic_faults(survey)}.values():
        bystander = fault.rule is ONE_HUB and fault.place not in hubs
        if fault.reason != first.reason and not bystander:
            yield fault


def still(rules: Rules, position: Position) -> Frame:
    """A position as it stands, with its unlisted cars parked, or else with its faults marked."""
    faults: list[Illegal] = []
    try:
        position = take_up(rules, position).position()
    except Illegal as first:
        faults = [first]
        if first.about == "clinic":  # the referee stops at one; a picture has room for all
            faults = list(_clinic_faults(rules.survey(position.clinic), first))
    when = {"setup": "Before set-up", "end": f"After round {position.round}"}
    heading = when.get(position.step, f"Round {position.round}, before {position.step.title()}")
    return Frame(rules, position, heading, totals(position), faults=tuple(faults))


def ways_taken(before: Table, after: Table) -> Iterator[Way]:
    moves = Moves(before)
    for decision, n in after.moved.items():
        who = str(decision.person) if known(n) == 1 else counted(n, str(decision.person))
        who += "".join(f" with {other}" for other in decision.others)
        trip = moves.trip(decision) if replace(decision, via=()) in moves.trips else None
        assert decision.origin is not None and decision.place is not None
        if trip and trip.route:
            yield way_of(who, trip.route, decision.origin)
        else:
            yield Way(who, (decision.origin, decision.place))


def newly_built(before: Clinic, after: Clinic) -> frozenset[Spot]:
    changed: set[Space | Street] = {s for s, tile in after.tiles.items() if before.tiles.get(s) != tile}
    return frozenset(changed | (after.entrances - before.entrances))


def _round(table: Table, script: Script) -> Frame:
    """Plays a round. Its frame is the table once all have moved: Business then sends the patients home."""
    number, clinic = table.round, table.clinic
    shown, ways, fault = None, tuple[Way, ...](), None
    before = table.copy()
    try:
        while table.step != "end":
            before = table.copy()
            play_step(table)
            if before.step == "move":
                shown, ways = table.position(), tuple(ways_taken(before, table))
            before = table.copy()
            script.check_spent(table, round_over=table.step == "end")
    except Illegal as refusal:
        fault = refusal
    last = (before if fault else table).position()
    heading = f"Round {number}, after Move" if shown else f"Round {number}"
    if fault and not shown and table.step in ("setup", "actions"):
        last = replace(last, clinic=table.clinic)  # with the build that was refused
    decisions = (taken.decision for taken in script.taken if taken.round == number)
    return Frame(
        table.rules,
        shown or last,
        f"Round {number}, refused" if fault else heading,
        "" if fault else f"ends with {totals(last)}",
        number,
        tuple(sentence(decision) for decision in decisions),
        newly_built(clinic, (shown or last).clinic),
        ways,
        (fault,) if fault else (),
    )


def story(rules: Rules, position: Position, play: Sequence[Decision], until: int = 0) -> list[Frame]:
    """The position, then each round of the play, as far as the referee accepts it."""
    frames = [still(rules, position)]
    if frames[0].faults or not (play or until):
        return frames
    try:
        script = Script(play, position.round)
        table = take_up(rules, position, script)
        while table.step != "end" and table.round <= max(script.last_round, until):
            frames.append(_round(table, script))
            if frames[-1].faults:
                break
            next_round(table)
        referee(rules, position, play, until)  # some refusals belong to no step, such as a round too many
    except Illegal as fault:
        frames[-1] = replace(frames[-1], faults=(fault,))
    nothing_yet = position.step == "setup" and not position.clinic.tiles and len(frames) > 1
    return frames[1:] if nothing_yet else frames


def story_of(outcome: Outcome) -> list[Frame]:
    """The frames of an answer."""
    rules = Rules(outcome.table.game, outcome.table.rules.pages[0])  # drawing adds no assumptions
    return story(rules, outcome.start, outcome.play, outcome.last_round)
