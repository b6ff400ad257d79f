"""Witnesses: legal plays, each with what it reached. A solver that denies one is wrong."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from random import Random

from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.scoring import TIME_TRACK
from clinic_solver.model.box import FLOORS, by_floor
from clinic_solver.model.catalogue import banned_pair, rules_for
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import typed
from clinic_solver.model.declarations.kinds import Counter
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Setting, SettingValue
from clinic_solver.model.declarations.tariffs import Tariff
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.measures import MEASURES
from clinic_solver.model.expressions.quantities import identifier
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import Outcome, next_round, referee, take_up
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import Game, Position

from .random_games import decisions_of, new_game, random_expansions, random_game, random_position, random_step
from .writing import scenario_text

_LAYOUT = ("layout_score", "working_rooms", "card_met", "cost")
_ANY_FORM = 0.4  # of the boxes


@dataclass(frozen=True)
class Witness:
    game: Game
    position: Position
    play: tuple[Decision, ...]
    until: int  # the round with which it ends

    @cached_property
    def outcome(self) -> Outcome:
        return referee(rules_for(self.game), self.position, self.play, self.until)

    def value(self, text: str) -> int:
        value = parse(text).value(self.outcome.quantities)
        assert isinstance(value, int)
        return value

    def reached(self, text: str) -> str:
        """The condition that a quantity ends as it does in this play."""
        return f"{text} == {typed(self.value(text))}"

    def text(self, extra: dict[str, object]) -> str:
        """A scenario file with this play."""
        return scenario_text(rules_for(self.game), self.position, self.play, extra=extra)

    def of_the_clinic(self) -> list[str]:
        """What is built, and where."""
        table = self.outcome.table
        tiles = sorted(table.clinic.tiles.items())
        return [
            *_LAYOUT,
            *(f'count("{name}")' for name in table.rules.tiles),
            *(f'count("module", floor={floor})' for floor in range(3)),
            *(
                f'count("{name}", at="{space}")'
                for space, tile in tiles
                for name in (tile.kind, *tile.fittings)
            ),
        ]

    def of_the_play(self) -> list[str]:
        """Every named quantity, and who is where."""
        table = self.outcome.table
        crowds = [(place, person) for place in table.people for person in table.at(place)]
        return [
            *(
                name
                for name in self.outcome.quantities.values()
                if name not in (*_LAYOUT, *self.off_the_board())
            ),
            *(f'count("{kind}")' for kind in table.rules.people),
            *(f'count("{person}", at="{place}")' for place, person in crowds),
        ]

    def measures(self, rng: Random) -> list[str]:
        """Every measure and function of a clinic, asked of a newly built space if there is one."""
        before, after = self.position.clinic.tiles, self.outcome.table.survey.modules
        spaces = [space for space in after if space not in before] or list(after) or [Space(0, 0)]
        return [
            *MEASURES,
            'working_rooms("psychiatry")',
            'fee_bonus("garden")',
            f'works("{rng.choice(spaces)}")',
            f'can_reach("{rng.choice(spaces)}")',
            f'travel_time("outside", "{rng.choice(spaces)}")',
        ]

    def off_the_board(self) -> list[str]:
        counters = (counter for counter in self.outcome.table.rules.all(Counter) if counter.on_boards)
        return ['count("car")', 'count("patient", at="notepad")', *(identifier(c.name) for c in counters)]


def _box(rng: Random, rules: Rules) -> dict[str, int | str]:
    """A few numbers a little off their defaults."""
    settings = rules.all(Setting)
    own = [s for s in settings if not s.id.startswith(("bag", "stock"))]
    chosen = [rng.choice(rng.choice((own, own, own, settings))) for _ in range(rng.choice((0, 0, 3, 12)))]
    return {s.id: min(max(s.default + rng.choice((-2, -1, 1, 2)), s.least), s.most) for s in chosen}


def _forms(rng: Random, rules: Rules) -> dict[str, SettingValue]:
    """Prices, upkeep and scores by kind or group, plain or by floor, and perhaps an uneven time track."""
    allowed = by_floor()
    chains = (tariff.settings(kind) for tariff in rules.all(Tariff) for kind in rules.tiles.values())
    names = [rule.id for chain in chains for rule in chain if rule.id in allowed]  # a group comes up often
    box: dict[str, SettingValue] = {}
    for name in rng.sample(names, rng.choice((3, 10, 30))):
        floors = tuple(rng.randint(0, 5) for _ in range(rng.randint(1, FLOORS)))
        box[name] = rng.choice((floors, floors[0]))
    if rng.random() < 0.5:
        box[TIME_TRACK.id] = tuple(accumulate(rng.randint(1, 5) for _ in range(rng.randint(1, 5))))
    return box


def _game(rng: Random, pages: Sequence[Expansion]) -> Game:
    hand = list(pages)
    for page in random_expansions(rng, rng.choice((0, 0, 1, 2, 3, 6))):
        hand += [page] * (page not in hand and not banned_pair([*hand, page]))
    game = random_game(rng, sorted(hand, key=lambda page: page.name), readings=True)
    rules = rules_for(game)
    forms = _forms(rng, rules) if rng.random() < _ANY_FORM else {}
    return replace(game, settings={**game.settings, **_box(rng, rules), **forms})


def _start(rng: Random, rules: Rules) -> Position:
    """Most are poor, and many have staff whom they cannot pay."""
    money = rng.choice((0, 1, 2, 3, 4, 6, 9, 15, 30))
    if rng.random() < 0.2:
        return new_game(rules, money)
    position = random_position(rules, rng, rng.randint(0, 5), rng.randint(0, 7), "actions")
    return take_up(rules, replace(position, money=money, popularity=rng.choice((0, 0, 2, 9)))).position()


class RandomGame:
    """Some rounds of legal play. Any stretch of it that stops at the end of a round is a witness."""

    def __init__(self, rng: Random, pages: Sequence[Expansion] = ()) -> None:
        """`pages` are on, beside some random others. Raises `Illegal` if this box allows no game."""
        self.game = _game(rng, pages)
        rules = rules_for(self.game)
        position = _start(rng, rules)
        self.from_setup = position.step == "setup"
        self.last = min(position.round + rng.choice((0, 1, 1, 2, 2, 5)), rules.ask(ROUNDS))
        self.steps: list[tuple[Position, list[Decision]]] = []  # each with what was decided in it
        table, zeal = take_up(rules, position), rng.choice((0.3, 0.6, 0.85))
        while table.step != "end" and table.round <= self.last:
            idle = rng.random() < 0.2
            while table.step != "end":
                if (after := random_step(table, rng, 0 if idle else zeal)) is None:
                    raise Illegal(ROUNDS.rule, "no legal way on was found")
                self.steps.append((table.position(), decisions_of(after)))
                table = after
            next_round(table)

    def witness(self, first: int, until: int) -> Witness:
        """The play from the step with this index to the end of a round."""
        position, play, now = self.steps[first][0], list[Decision](), 0
        for start, decisions in self.steps[first:]:
            if start.round <= until:
                play += [ROUND(number=start.round)] * (start.round != now) + decisions
                now = start.round
        return Witness(self.game, position, tuple(play), until)

    def starts(self, *steps: str) -> Iterator[tuple[int, int]]:
        """The index and the round of each such step."""
        return ((at, start.round) for at, (start, _) in enumerate(self.steps) if start.step in steps)
