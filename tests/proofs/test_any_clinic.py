"""The unknown clinic against the referee: pinned to one clinic, it must judge and measure it the same."""

from random import Random

import pytest

from clinic_solver.model.base.construction import clinic_faults
from clinic_solver.model.catalogue import find_expansion, rules_for
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.expressions.clinic_functions import OnClinic
from clinic_solver.model.expressions.terms import all_of, any_of, equal, not_
from clinic_solver.model.state.board import Board
from clinic_solver.model.state.pieces import Tile
from clinic_solver.model.state.position import Clinic, Game
from clinic_solver.proofs.any_clinic import AnyClinic
from clinic_solver.proofs.clinic_claims import OnAnyClinic
from clinic_solver.proofs.smt import Prover, Verdict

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
}


def grown(rules, clinic, rng):
    """With one more component, wherever the rules may think of that."""
    usual = [rules.tiles[name] for name in ("treatment room", "supply room", "psychiatry hub", "conveyor")]
    kind = rng.choice(rng.choice([usual, list(rules.tiles.values())]))
    if kind.site is Site.STREET:
        return clinic.with_entrance(rng.choice(rules.game.board.rim()))
    if kind.site is Site.FITTING and clinic.tiles:
        space = rng.choice(sorted(clinic.tiles))
        return clinic.with_tile(space, clinic.tiles[space].plus(kind.name))
    free = {*rules.game.board.spaces(), *(s.above for s in clinic.tiles)} - set(clinic.tiles)
    return (
        clinic.with_tile(rng.choice(sorted(free)), Tile(kind.name))
        if kind.site is not Site.FITTING
        else clinic
    )


def pinned(unknown, clinic):
    """None for a clinic that the unknowns cannot even describe."""
    wanted = {v: 0 for s in unknown.spaces for v in unknown.tiles[s].values()}
    wanted |= {v: 0 for s in unknown.spaces for pieces in unknown.fittings[s].values() for v in pieces}
    wanted |= {v: int(road in clinic.entrances) for road, v in unknown.entrances.items()}
    try:
        for space, tile in clinic.tiles.items():
            wanted[unknown.tiles[space][unknown.rules.tiles[tile.kind]]] = 1
            for name in tile.fittings:
                wanted |= {unknown.fittings[space][name][i]: 1 for i in range(tile.fittings.count(name))}
    except (KeyError, IndexError):
        return None
    return all_of(equal(v, n) for v, n in wanted.items())


@pytest.mark.parametrize("name", GAMES)
def test_it_accepts_and_measures_what_the_referee_does(name):
    pages, person, settings = GAMES[name]
    rng = Random(name)
    game = Game(tuple(map(find_expansion, pages)), 2, Board(3, 2), settings={"top-floor": 2, **settings})
    rules = rules_for(game)
    unknown = AnyClinic(rules)
    legality, symbolic = list(unknown.facts), OnAnyClinic(unknown, [])
    questions = [("works", (space,)) for space in unknown.spaces]
    questions += [
        ("travel_time", (start, end, person))
        for start in ("outside", unknown.spaces[0])
        for end in unknown.spaces
    ]
    terms = [getattr(symbolic, function)(*args) for function, args in questions]
    prover, broken = Prover(), {}
    for _ in range(3):
        clinic = Clinic(entrances=frozenset([rng.choice(game.board.rim())]))
        for _ in range(60):
            larger = grown(rules, clinic, rng)
            if fault := next(clinic_faults(rules.survey(larger)), None):
                broken.setdefault((fault.rule.id, fault.reason.split()[4]), larger)
            else:
                clinic = larger
        known, pins = OnClinic(rules.survey(clinic)), pinned(unknown, clinic)
        answers = [getattr(known, function)(*args) for function, args in questions]
        wrong = any_of(
            (not_(term) if answer else term) if isinstance(answer, bool) else not_(equal(term, answer))
            for term, answer in zip(terms, answers, strict=True)
        )
        assert prover.check(pins, *unknown.facts) is Verdict.SAT
        assert prover.check(pins, wrong, *unknown.facts) is Verdict.UNSAT
    assert len(broken) >= 5
    refused = [pins for clinic in broken.values() if (pins := pinned(unknown, clinic)) is not None]
    assert prover.check(any_of(refused), *legality) is Verdict.UNSAT
