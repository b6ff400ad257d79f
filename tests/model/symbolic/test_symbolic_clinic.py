"""The symbolic clinic against the referee, both ways: the same clinics, with the same measures."""

from random import Random

import pytest

from clinic_solver.model.base.construction import clinic_faults
from clinic_solver.model.base.parking import spots
from clinic_solver.model.base.scoring import scored
from clinic_solver.model.base.treatments import treating_buildings
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import find_expansion, rules_for
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.expressions.clinic_functions import OnClinic
from clinic_solver.model.expressions.measures import MEASURES
from clinic_solver.model.expressions.terms import all_of, any_of, equal, maximum, not_, total, weighted
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Board, Space, Street
from clinic_solver.model.state.pieces import Tile
from clinic_solver.model.state.position import Clinic, Game, Position
from clinic_solver.model.symbolic.buildings import all_stacked
from clinic_solver.model.symbolic.clinic import Piece, grounded
from clinic_solver.proofs.clinic_claims import any_clinic
from clinic_solver.proofs.smt import Prover, Verdict
from clinic_solver.solvers.cpsat.loading import lowered
from clinic_solver.solvers.cpsat.running import maximize

GAMES = {
    "base": ((), "patient", {}),
    "slow": (("hospice", "coffeemaker", "fire extinguishers", "utility work"), "elder", {}),
    "tall": (
        ("pillars", "satellite tv", "inside the clinic", "pediatrics"),
        "nurse",
        {"supply-reach": "same-floor"},
    ),
    "wide": (
        ("morgue", "pillars", "beds"),
        "patient",
        {"walking-through-pillars": "yes", "time.to-entrance": 1},
    ),
    "read otherwise": (("pillars", "icu", "medical scanner"), "patient", "structural"),
}


def game_rules(name):
    pages, _, settings = GAMES[name]
    game = Game(tuple(map(find_expansion, pages)), 2, Board(3, 2))
    if settings == "structural":
        readings = (r for kind in rules_for(game).tiles.values() for r in (kind.may_touch, kind.joins) if r)
        settings = {reading.id: reading.options[1] for reading in readings}
    return rules_for(Game(game.expansions, 2, game.board, settings={"top-floor": 2, **settings}))


def grown(rules, clinic, rng):
    """With one more component, wherever the rules may think of that."""
    usual = [rules.tiles[name] for name in ("treatment room", "supply room", "psychiatry hub", "conveyor")]
    kind = rng.choice(rng.choice([usual, list(rules.tiles.values())]))
    if kind.site is Site.STREET:
        return clinic.with_entrance(rng.choice(rules.game.board.rim()))
    if kind.site is Site.FITTING:
        space = rng.choice(sorted(clinic.tiles)) if clinic.tiles else None
        return clinic.with_tile(space, clinic.tiles[space].plus(kind.name)) if space else clinic
    free = {*rules.game.board.spaces(), *(s.above for s in clinic.tiles)} - set(clinic.tiles)
    return clinic.with_tile(rng.choice(sorted(free)), Tile(kind.name))


def generated(rules, rng, count):
    """Legal clinics, and for each sort of fault one clinic that is a single piece away from legal."""
    legal, broken = [], {}
    for _ in range(count):
        clinic = Clinic(entrances=frozenset([rng.choice(rules.game.board.rim())]))
        for _ in range(rng.choice((25, 60))):
            larger = grown(rules, clinic, rng)
            if fault := next(clinic_faults(rules.survey(larger)), None):
                broken.setdefault((fault.rule.id, fault.reason.split()[4]), larger)
            else:
                clinic = larger
        legal.append(clinic)
    return legal, list(broken.values())


def pinned(unknown, clinic):
    """False for a clinic that the variables cannot even describe."""
    kinds = unknown.rules.tiles
    pieces = {Piece(kinds["entrance"], road) for road in clinic.entrances}
    for space, tile in clinic.tiles.items():
        kind = kinds[tile.kind]
        pieces |= {Piece(kinds[name], space) for name in (kind.name, *kind.hosts)}
        pieces |= {Piece(kinds[f], space, n) for f in tile.fittings for n in range(tile.fittings.count(f))}
    return pieces <= unknown.added.keys() and all_of(
        equal(flag, int(piece in pieces)) for piece, flag in unknown.added.items()
    )


def readings(measures, person):
    """Each term of the symbolic clinic, beside the way to ask the referee for the same thing."""
    clinic, spaces = measures.clinic, measures.clinic.spaces
    calls = [("works", (space,)) for space in spaces]
    calls += [("travel_time", (start, end, person)) for start in ("outside", spaces[0]) for end in spaces]
    calls += [("can_reach", (end, "pre-admissions")) for end in spaces]
    buildings = total(measures.buildings.marked(measures.rooms.treats(), exact=True))
    rooms = weighted((works, measures.room_score(s.floor)) for s, works in measures.rooms.working().items())
    score = rooms + weighted(measures.other_scores()) + 8 * maximum(buildings - 1, 0)
    return [
        *(
            (getattr(measures, f)(*args), lambda t, f=f, args=args: getattr(OnClinic(t.survey), f)(*args))
            for f, args in calls
        ),
        (total(measures.walks().values()), MEASURES["walking"]),
        (measures.reachable(), MEASURES["reachable"]),
        (measures.upkeep(), MEASURES["upkeep"]),
        (measures.fee_bonus(), MEASURES["fee_bonus"]),
        (
            measures.parking.lots(),
            lambda t: sum(n for s, n in spots(t.survey).items() if not isinstance(s, Street)),
        ),
        (measures.parking.streets() + measures.parking.lots(), MEASURES["parking_spots"]),
        (buildings, lambda t: len(treating_buildings(t.survey))),
        (score, lambda t: scored(t).tally.get("layout score", 0)),
        (measures.count(clinic.rules.tiles), lambda t: sum(map(t.clinic.count, t.rules.tiles))),
    ]


def differs(term, answer):
    if isinstance(answer, bool):
        return not_(term) if answer else term
    return not_(equal(term, answer))


def by_cp_sat(formula, test):
    lowering = lowered(formula)
    lowering.require(test)
    return maximize(lowering, [], Budget(), workers=1, confirm=False, linearization_level=0)


def by_z3(formula, test):
    return Prover().check(test, *formula.definitions(), *formula.conditions()) is Verdict.SAT


@pytest.mark.parametrize(
    ("name", "satisfiable"),
    [*((name, lambda formula, test: by_cp_sat(formula, test).found) for name in GAMES), ("slow", by_z3)],
    ids=[*GAMES, "z3"],
)
def test_it_admits_and_measures_what_the_referee_accepts_and_nothing_that_it_refuses(name, satisfiable):
    rules = game_rules(name)
    measures = any_clinic(rules)
    unknown, formula = measures.clinic, measures.formula
    legal, broken = generated(rules, Random(name), 6)
    assert len(broken) >= 5
    assert not satisfiable(formula, any_of(pinned(unknown, clinic) for clinic in broken))
    terms = readings(measures, GAMES[name][1])
    for clinic in legal[: 1 if satisfiable is by_z3 else 3]:
        table, pins = Table(rules, Position(clinic=clinic)), pinned(unknown, clinic)
        assert satisfiable(formula, pins)
        assert not satisfiable(formula, pins & any_of(differs(term, ask(table)) for term, ask in terms))


@pytest.mark.parametrize("name", GAMES)
def test_the_referee_accepts_the_clinics_that_it_makes_up(name):
    rules, rng = game_rules(name), Random(name)
    unknown = any_clinic(rules).clinic
    lowering = lowered(unknown.formula)
    for _ in range(3):  # each is as full as it can be of some pieces, so that it presses on the rules
        greed = total(flag for flag in unknown.added.values() if rng.random() < 0.15)
        best = maximize(lowering, [greed], Budget(), workers=1, max_deterministic_time=0.05)
        clinic = unknown.solved(best.value)
        assert clinic.tiles
        assert not list(clinic_faults(rules.survey(clinic)))


def test_a_tile_over_a_burnt_room_is_not_grounded_so_no_cut_may_rest_on_that():
    rules, upstairs = game_rules("base"), {Space(0, 0, 1): Tile("supply room")}
    assert grounded(rules.survey(Clinic({Space(0, 0): Tile("treatment room"), **upstairs})))
    burnt = rules.survey(Clinic(upstairs))
    assert not grounded(burnt)
    unknown = any_clinic(rules).clinic
    assert all_stacked(unknown)
    unknown.survey = burnt
    assert not all_stacked(unknown)
