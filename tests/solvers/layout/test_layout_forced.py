"""Random legal clinics, forced into the model, are accepted at the referee's values and at no others."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from generating import new_game, random_game, random_setup

from clinic_solver.model.base.actions import ACTION, allowed, finish_actions
from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.build import BUILD, sites
from clinic_solver.model.base.setup import TAKE_BONUS
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.measures import MEASURES
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.referee.playing import next_round, take_up
from clinic_solver.model.symbolic import probes
from clinic_solver.solvers.layout.best import best_layout
from clinic_solver.solvers.layout.outset import Outset
from clinic_solver.solvers.layout.request import Pin, Request

VALUES = ("layout_score", "working_rooms", 'working_rooms("cardiology")', "card_met", "cost", *MEASURES)


def _one_more(table, rng):
    """Rooms that work are likelier than chance would have them."""
    kinds = [kind for kind in table.rules.tiles.values() if kind.price]
    kinds += [table.rules.tiles[name] for name in ("treatment room", "supply room")] * 3
    for kind in rng.sample(kinds, len(kinds)):
        places = sites(table, kind)
        for place in rng.sample(places, min(len(places), 4)):
            if built := allowed(table, BUILD(thing=kind.name, place=place)):
                return built
    return None


def random_building(rng):
    """A new game, the table after some rounds of full Build actions, and what each round paid."""
    game = random_game(rng, readings=True)
    settings = {
        **game.settings,
        **({"events.slots": 0} if "events" in [p.name for p in game.expansions] else {}),
    }
    # The readings under which it claims less.
    unstated = {"build.beside-gardens", *(gap.split()[-1] for gap in probes.gaps(rules_for(game)))}
    rules = rules_for(replace(game, settings={k: v for k, v in settings.items() if k not in unstated}))
    start = new_game(rules, money=999)
    start = replace(start, round=rng.randint(1, rules.ask(ROUNDS)))
    table = random_setup(take_up(rules, start), rng)
    while any(taken.decision.form is TAKE_BONUS for taken in table.chooser.taken):
        table = random_setup(take_up(rules, start), rng)
    table.step, spending = "actions", {}
    while table.step == "actions":
        before = table.tally.get("cost", 0)
        for _ in range(2):
            table = allowed(table, ACTION(word="build"))
            while built := _one_more(table, rng):
                table = built
        spending[table.round] = table.tally.get("cost", 0) - before
        table = table.copy()
        finish_actions(table)
        table.step = "end"
        next_round(table)
    return rules, start, table, spending


def forced(table):
    """Pins every component and counts every kind, so that no other clinic will do."""
    clinic, kinds = table.clinic, table.rules.tiles
    pieces = Counter((name, s) for s, tile in clinic.tiles.items() for name in (tile.kind, *tile.fittings))
    pins = [Pin(road, frozenset(["entrance"]), True, "") for road in clinic.entrances]
    counts = [f'count("{name}", at="{space}") == {n}' for (name, space), n in pieces.items()]
    counts += [f'count("{name}") == {clinic.count(name)}' for name in kinds]
    return counts, tuple(pins)


@pytest.mark.parametrize("seed", range(10))
def test_a_legal_clinic_is_accepted_at_the_referees_values_only(seed):
    rules, start, table, spending = random_building(Random(seed))
    counts, pins = forced(table)
    quantities = Quantities(table)
    agreed = " and ".join(f"{name} == {parse(name).number(quantities)}" for name in VALUES)
    for claim, status in ((agreed, "optimal"), (f"not ({agreed})", "impossible")):
        request = Request(tuple(map(parse, [*counts, claim])), pins=pins, spending=spending)
        plan = best_layout(Outset(rules, start), request, Budget(workers=1))
        assert plan.status == status, (claim, plan.notes)
        assert plan.outcome is None or plan.outcome.table.clinic == table.clinic
