"""Seeded random games and positions. The referee alone decides what is legal; no solver takes part."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from random import Random

from clinic_solver.model.base.actions import ACTION, NAMES, PER_ROUND, act, candidates, finish_actions
from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.build import put_up, sites
from clinic_solver.model.base.construction import clinic_faults
from clinic_solver.model.base.setup import PLACE, bonus_options, owed, start_faults
from clinic_solver.model.catalogue import banned_pair, bundled, rules_for
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Mark, Pile, Rival, Target, Track
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Reading, Setting, alternatives
from clinic_solver.model.errors import Illegal
from clinic_solver.model.referee.decisions import Answers, Choice, Decision
from clinic_solver.model.referee.playing import next_round, play_step, referee, take_up
from clinic_solver.model.referee.script import ROUND, Script, Taken
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Board, Place, Space
from clinic_solver.model.state.card import Card
from clinic_solver.model.state.dealing import shuffled, unseen
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import Game, Position


def random_expansions(rng: Random, count: int | None = None) -> tuple[Expansion, ...]:
    """`count` of them at most, never a banned pair. A large count gives all that go together."""
    count = rng.randint(0, 7) if count is None else count
    hand: list[Expansion] = []
    for page in rng.sample(bundled(), len(bundled())):
        if len(hand) < count and not banned_pair([*hand, page]):
            hand.append(page)
    return tuple(sorted(hand, key=lambda page: page.name))


def random_game(
    rng: Random,
    expansions: Iterable[Expansion] | None = None,
    readings: bool = False,
    players: int | None = None,
) -> Game:
    """With `readings`, about a third of the open points take another reading."""
    pages = random_expansions(rng) if expansions is None else tuple(expansions)
    game = Game(
        pages,
        players or rng.choice((1, 1, 2, 3, 4)),
        Board(rng.choice((4, 4, 3 if len(pages) < 6 else 4)), 3),  # so many starting cars need the room
        seed=rng.randrange(1, 10_000),
    )
    rules = rules_for(game)
    specials = [kind.name for kind in rules.tiles.values() if kind.colour == "special"]
    open_points = [r for r in (*rules.all(Setting), *rules.all(Reading)) if readings and alternatives(r)[1:]]
    rivals = [f"{r.name} psychiatry" if r.name in rules.zones else r.name for r in rules.all(Rival)]
    shape = frozenset(Space(0, 0, floor) for floor in range(rng.randint(1, 2))) | {Space(1, 0)}
    return replace(
        game,
        specials=tuple(sorted(rng.sample(specials, 2 if game.players == 1 else 4))),
        settings={r.id: rng.choice(alternatives(r)[1:]) for r in open_points if rng.random() < 0.3},
        card=Card(shape, 10, -5) if rules.all(Target) else None,
        rivals={name: (rng.randint(0, 3),) for name in rivals if game.players > 1 and rng.random() < 0.5},
    )


def new_game(rules: Rules, money: int | None = None) -> Position:
    """The position before set-up, with the bags shuffled."""
    empty = Position(step="setup", money=15 if money is None else money)
    bags = {
        p.name: shuffled(unseen(rules, p, empty), p.name, rules.game.seed)
        for p in rules.all(Pile)
        if p.contents
    }
    return replace(empty, piles={name: bag for name, bag in bags.items() if bag})


class Watcher(Script):
    """A script that also remembers what else it was offered."""

    def __init__(self, play: Iterable[Decision], first_round: int) -> None:
        super().__init__(play, first_round)
        self.offered: list[list[Decision]] = []

    def choose(self, table: Table, choice: Choice) -> Answers:
        self.offered += [[*choice.options, *filter(None, [choice.decline])]]
        return super().choose(table, choice)

    def pick(self, table: Table, options: Sequence[Decision]) -> Decision:
        self.offered += [list(options)]
        return super().pick(table, options)


def _watcher(table: Table) -> Watcher:
    assert isinstance(table.chooser, Watcher)
    return table.chooser


def decisions_of(table: Table) -> list[Decision]:
    """What was decided in the random step that led to this table."""
    return [taken.decision for taken in _watcher(table).taken]


def _act_once(table: Table) -> None:
    if decision := table.chooser.next(table, "actions"):
        act(table, decision)


def _attempt(
    table: Table, written: Sequence[Decision], run: Callable[[Table], None] = play_step
) -> Table | None:
    trial = table.copy(Watcher(written, table.round))
    try:
        run(trial)
    except Illegal:
        return None
    return None if _watcher(trial).pending[table.round] else trial


def _placements(table: Table, rng: Random) -> list[Decision] | None:
    if not (names := owed(table)):
        return []
    places = sites(table, table.rules.tiles[names[0]])
    for place in rng.sample(places, len(places)):
        trial = table.copy()
        try:
            put_up(trial, table.rules.tiles[names[0]], place)
        except Illegal:
            continue
        sound = not (isinstance(place, Space) and place.floor) and not any(start_faults(trial.survey))
        if sound and (rest := _placements(trial, rng)) is not None:
            return [PLACE(thing=names[0], place=place), *rest]
    return None


def random_setup(table: Table, rng: Random) -> Table | None:
    """The table after set-up. As with each step below, `decisions_of` gives its decisions."""
    bonuses = list(bonus_options(table))
    for _ in range(50):  # tiles that are spread out can leave too few streets for the starting cars
        if (placed := _placements(table, rng)) is None:
            break
        if done := _attempt(table, placed + rng.sample(bonuses, rng.randint(0, min(len(bonuses), 1)))):
            return done
    return None


def random_deed(table: Table, rng: Random) -> Table | None:
    """The table after one more deed of the open action, or None. Every sort of deed is as likely."""
    sorts: dict[object, list[Decision]] = {}
    for decision in candidates(table):
        if decision.form is not ACTION:
            sorts.setdefault((decision.form.template, decision.thing, decision.who), []).append(decision)
    for options in rng.sample(list(sorts.values()), len(sorts)):
        for decision in rng.sample(options, min(len(options), 3)):
            if trial := _attempt(table, [decision], _act_once):
                return trial
    return None


def random_actions(table: Table, rng: Random, zeal: float = 0.85) -> Table | None:
    """`zeal` is the chance of one more deed."""
    taken: list[Taken] = []
    left = min(table.rules.number(PER_ROUND) - len(table.done), 2 * len(NAMES))
    for name in rng.sample(NAMES * 2, max(left, 0)):
        trial = _attempt(table, [ACTION(word=name)], _act_once)
        while trial:
            table, taken = trial, taken + _watcher(trial).taken
            trial = random_deed(table, rng) if rng.random() < zeal else None
    if done := _attempt(table, [], finish_actions):
        _watcher(done).taken[:0] = taken
        done.step = "move"
    return done


def random_choices(table: Table, rng: Random, tries: int = 8) -> Table | None:
    """Move, Business or Admin: adds random decisions for as long as the referee accepts them.

    None if it finds no legal way through the step.
    """
    watcher = Watcher([], table.round)
    best: Table | None
    try:
        play_step(best := table.copy(watcher))
    except Illegal:
        best = None
    written: list[Decision] = []
    for _ in range(tries if best else 200):
        if offered := [options for options in watcher.offered if options]:
            options = rng.choice(offered)
            first = rng.choice(options)
            company = [d for d in options if d.place == first.place and d.who != first.who]
            more = [first, *rng.sample(company, min(len(company), rng.choice((0, 0, 1, 2))))]
            if trial := _attempt(table, written + more):
                best, watcher, written = trial, _watcher(trial), written + more
    return best


def random_step(table: Table, rng: Random, zeal: float = 0.85) -> Table | None:
    """A new table, one step on. The round is not turned. With a `zeal` of 0 the player does nothing."""
    if table.step == "setup":
        return random_setup(table, rng)
    if table.step == "actions":
        return random_actions(table, rng, zeal)
    return random_choices(table, rng, round(9 * zeal))


def random_play(rules: Rules, position: Position, rng: Random, until: int = 99) -> list[Decision]:
    """A legal play from the position to the end of round `until`, for `referee(rules, position, play)`."""
    table, play = take_up(rules, position), []
    while table.step != "end" and table.round <= until:
        play.append(ROUND(number=table.round))
        while table.step != "end":
            after = random_step(table, rng)
            assert after is not None, "the referee allows no way on"
            table = after
            play += decisions_of(table)
        next_round(table)
    return play


def _with_component(table: Table, rng: Random) -> Table:
    kinds = [kind for kind in table.rules.tiles.values() if kind.price]
    own = [kind for kind in kinds if kind not in table.rules.pages[0].declarations]
    rooms = [
        table.rules.tiles["treatment room"],
        *(k for k in kinds if k.name in (table.game.specials or ())),
    ]
    kind = rng.choice(rng.choice([kinds, own or kinds, rooms]))
    places, built = sites(table, kind), None
    for place in rng.sample(places, min(len(places), 8)):
        trial = table.copy()
        try:
            put_up(trial, kind, place)
        except Illegal:
            continue
        if any(clinic_faults(trial.survey)):  # a conveyor out of line
            continue
        built = trial
        if not isinstance(place, Space) or place not in trial.survey.rooms or trial.survey.rooms[place].works:
            break
    return built or table


def _person(rules: Rules, rng: Random) -> Person:
    own = [kind for kind in rules.people.values() if kind not in rules.pages[0].declarations]
    usual = [rules.people[name] for name in ("patient", "patient", "patient", "doctor", "doctor", "nurse")]
    kind = rng.choice(rng.choice([usual, usual, own or usual, list(rules.people.values())]))
    service = rng.choice(
        ["psychiatry", "psychiatry", *(s.name for s in rules.services.values() if not s.takes)]
    )
    marks = [mark.name for mark in rules.all(Mark) if kind.name == "patient" and rng.random() < 0.1]
    colour = rng.choice((0, 0, 1, 1, 2, 3)) if kind.coloured else None
    return Person(kind.name, colour, service if kind.name == "patient" else None, next(iter(marks), None))


def _with_person(rules: Rules, position: Position, rng: Random) -> Position:
    person = _person(rules, rng)
    places: list[Place] = [*rules.zones, *rules.survey(position.clinic).modules]
    for place in rng.sample(places, len(places)):
        crowd = dict(position.people.get(place, {}))
        crowd[person] = crowd.get(person, 0) + 1
        trial = replace(position, people={**position.people, place: crowd})
        stray = place == "outside" and person.kind == "patient"
        try:
            take_up(rules, trial)
        except Illegal:
            continue
        if not stray:
            return trial
    return position


def random_position(
    rules: Rules, rng: Random, components: int = 4, people: int = 4, step: str = "move"
) -> Position:
    """A position that passes inspection, whether or not a game could reach it. No car is listed."""
    table = random_setup(take_up(rules, new_game(rules)), rng)
    if table is None:
        raise Illegal(PLACE.rule, "no legal set-up was found")
    table.cars = ()
    for _ in range(components):
        table = _with_component(table, rng)
    tracks = {
        track.name: tuple(rng.sample(words, min(len(words), 6 if track.by_round else rng.randint(0, 1))))
        for track in rules.all(Track)
        if (words := list(track.words(rules)))
    }
    position = replace(
        table.position(),
        round=min(rng.randint(1, 6), rules.ask(ROUNDS)),
        step=step,
        money=rng.choice((0, 3, 15, 30)),
        popularity=rng.randint(0, 12),
        time=rng.randint(0, 5),
        people={},
        tracks={name: words for name, words in tracks.items() if words},
    )
    return with_people(rules, position, rng, people)


def with_people(rules: Rules, position: Position, rng: Random, people: int) -> Position:
    """The position with up to so many more people in it."""
    for _ in range(20):
        peopled = position
        for _ in range(people):
            peopled = _with_person(rules, peopled, rng)
        try:
            referee(rules, peopled)
        except Illegal:  # someone was put where no round could leave them
            continue
        return peopled
    return position
