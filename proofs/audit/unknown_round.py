"""A sample clinic with any people in it, on which the referee's own procedures run from the end of Move."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Iterator, Mapping
from dataclasses import replace

from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.parking import CARS_LEFT_BEHIND
from clinic_solver.model.base.seating import fits
from clinic_solver.model.declarations.kinds import Counter, Seat, Site, TileKind, Track
from clinic_solver.model.declarations.procedures import BOARD_MOMENTS, MOMENTS, Moment, Start
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.terms import Cond, Num, Variable, all_of, equal, total, variable, within
from clinic_solver.model.referee.decisions import Answers, Choice, Chooser, Decision
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import Position

from ..bench import any_crowd, dealt, furnished, pieces, services, welcome, wing, within_limits
from .staging import home

MOST = 4  # of one piece where the rules set no limit, and of a counter
STEP_OF = {
    Moment.AFTER_MOVE: "move",
    **{
        moment: step
        for step in ("business", "admin")
        for moment in MOMENTS[step]
        if moment not in BOARD_MOMENTS
    },
    Moment.SCORE: "end",
}


def samples(rules: Rules) -> Iterator[tuple[Position, str]]:
    """For each service, a clinic with the expansions' modules; bare, and with their fittings and tracks."""
    tiles = [kind for page in rules.pages[1:] for kind in page.all(TileKind)]
    tiles += [rules.tiles[name] for page in rules.pages[1:] for s in page.all(Start) for name in s.tiles]
    tiles += [rules.tiles[s.room] for p in rules.pages[1:] for s in p.all(Seat) if s.room in rules.tiles]
    modules = [kind for kind in tiles if (kind.module and not kind.service) or kind.size > 1]
    fittings = [kind for kind in tiles if kind.site is Site.FITTING and kind.price]
    tracks = {
        t.name: tuple(t.words(rules)) for page in rules.pages[1:] for t in page.all(Track) if not t.by_round
    }
    for service in services(rules):
        bare = Position(clinic=furnished(rules, wing(rules, service, supplies=2), modules))
        yield bare, service
        if fittings or tracks:
            yield replace(bare, clinic=furnished(rules, bare.clinic, fittings), tracks=tracks), service


class SharedChoices(Chooser):
    """Answers each option with an unknown. Two runs that share `unknowns` make the same choices."""

    symbolic = True

    def __init__(self, unknowns: dict[tuple[Decision, int], Variable] | None = None) -> None:
        self.unknowns = {} if unknowns is None else unknowns
        self.asked: Tally[Decision] = Tally()
        self.declines: dict[Decision, None] = {}

    def fork(self) -> SharedChoices:
        twin = SharedChoices(self.unknowns)
        twin.asked, twin.declines = self.asked.copy(), self.declines
        return twin

    def choose(self, table: Table, choice: Choice) -> Answers:
        answers: dict[Decision, Num] = {}
        for decision, most in choice.options.items():
            if most > 0:
                times = self.unknowns.setdefault((decision, self.asked[decision]), variable("times", 0))
                self.asked[decision] += 1
                table.constraints.append(times <= most)
                answers[decision] = within(times, 0, most)
        self.declines |= dict.fromkeys([choice.decline] if choice.decline else [])
        return answers

    def takes_only_what_was_offered(self) -> Cond:
        return all_of(
            equal(n, 0) for (decision, nth), n in self.unknowns.items() if nth >= self.asked[decision]
        )

    def play(self, model: Mapping[Variable, int]) -> list[Decision]:
        taken: Tally[Decision] = Tally()
        for (decision, _), times in self.unknowns.items():
            taken[decision] += model.get(times, 0)
        return [*(replace(decision, count=n) for decision, n in taken.items() if n), *self.declines]


class _Clocked(Table):
    """Notes whether any rule asks which round it is."""

    def __init__(self, rules: Rules, position: Position, chooser: Chooser) -> None:
        self.asked: set[str] = set()  # copies share it
        super().__init__(rules, position, chooser)

    @property
    def round(self) -> int:
        self.asked.add("round")
        return self._round

    @round.setter
    def round(self, number: int) -> None:
        self._round = number


class UnknownRound:
    def __init__(self, rules: Rules, sample: Position, service: str) -> None:
        self.rules = rules
        self.start = replace(take_up(rules, dealt(rules, sample)).position(), cars=())
        self.choices = SharedChoices()
        self.table = table = _Clocked(rules, self.start, self.choices)
        self.people: dict[Place, dict[Person, Variable]] = {}
        for room in table.survey.rooms.values():
            if room.works:
                self.people[room.space], fit = any_crowd(table.survey, room.space, service, MOST)
                table.constraints.append(fit)
        self._fill_zones(service)
        self.counters = {c.name: variable(c.name, 0, MOST) for c in rules.all(Counter) if not c.each_round}
        table.people = {place: dict(crowd) for place, crowd in self.people.items() if crowd}
        table.counters |= self.counters
        table.constraints += [m.amount(table.scene()) >= 0 for m in rules.modifiers(CARS_LEFT_BEHIND)]
        table.constraints.append(within_limits(rules, self.people.values()))
        self._cars = self._cars_due()

    def _fill_zones(self, service: str) -> None:
        """Patients may still be waiting; staff are only in zones that are meant for them."""
        rules = self.rules
        for name, kind in rules.people.items():
            zones = [zone.name for zone in rules.zones.values() if zone.own and name in zone.holds]
            for piece in pieces(rules, name, service):
                for zone in {*zones, *[home(rules, piece)] * (kind.role == "patient")}:
                    self.people.setdefault(zone, {})[piece] = variable(f"{piece} in {zone}", 0, 1)

    def _cars_due(self) -> Num:
        people = self.table.everyone()
        drivers = total(n for _, person, n in people if self.rules.people[person.kind].spots)
        return drivers + self.table.scene()[CARS_LEFT_BEHIND]

    def moments(self) -> Iterator[Moment]:
        """Yields each moment just before it fires."""
        table = self.table
        for moment, step in STEP_OF.items():
            if step != table.step or moment is Moment.AFTER_MOVE:
                table.step, table.began = step, {place: dict(crowd) for place, crowd in table.people.items()}
            yield moment
            table.fire(moment)

    def cars_counted(self) -> Cond:
        """Everyone who has left, and nobody else, has taken a car."""
        return equal(self._cars - self.table.tally.get("cars gone", 0), self._cars_due())

    def everyone_fits(self, space: Space) -> Cond:
        survey, crowd = self.table.survey, self.table.at(space)
        strangers = (n <= 0 for person, n in crowd.items() if not welcome(survey, space, person))
        return all_of([*strangers, fits(survey, space, crowd, {})])

    def unknowns(self) -> list[Variable]:
        people = (n for crowd in self.people.values() for n in crowd.values())
        return [*people, *self.counters.values(), *self.choices.unknowns.values()]

    def position(self, model: Mapping[Variable, int]) -> Position:
        people = {
            place: there
            for place, crowd in self.people.items()
            if (there := {person: model[n] for person, n in crowd.items() if model.get(n)})
        }
        counters = {name: model[n] for name, n in self.counters.items() if model.get(n)}
        return replace(self.start, people=people, counters=counters)


def unknown_rounds(rules: Rules) -> Iterator[UnknownRound]:
    """The first round in each sample clinic. If playing it asked for the round's number, the others too."""
    for sample, service in samples(rules):
        yield (first := UnknownRound(rules, sample, service))
        for number in range(2, rules.ask(ROUNDS) + 1) if first.table.asked else ():
            yield UnknownRound(rules, replace(sample, round=number), service)
