"""The solver against every clinic that the referee lets a player build on a small board."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from support import scenario

import clinic_solver
from clinic_solver.model.base.actions import ACTION, allowed, finish_actions
from clinic_solver.model.base.build import BUILD, sites
from clinic_solver.model.base.components import stock_of
from clinic_solver.model.base.parking import free_spots
from clinic_solver.model.base.setup import placements, put_up
from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.referee.playing import next_round, take_up
from clinic_solver.model.state.pieces import Car
from clinic_solver.scenarios.reading.layout import read_layout_keys
from clinic_solver.solvers.layout.best import best_layout
from clinic_solver.solvers.layout.outset import Outset
from clinic_solver.solvers.layout.request import Request
from clinic_solver.solvers.plan import gains

EXTRAS = ("garden", "parking", "helipad", "conveyor")
START = "{A1: psychiatry hub, B1: treatment room, B1.1: supply room}"


def stock(*kept, **more):
    """Settings that take most extras out of the box, which keeps the enumeration small."""
    counts = {**dict.fromkeys((name for name in EXTRAS if name not in kept), 0), "entrance": 1, **more}
    return ", ".join(f"stock.{name.replace('_', '-')}: {count}" for name, count in counts.items())


GAMES = {
    "from set-up": f"""
        board: 4x1
        expansions: [urban design]
        rules: {{top-floor: 1, {stock(psychiatry_hub=1, supply_room=1)}}}
        specials: [operating room]
        card: {{heights: "2 1 2 .", met: 6, missed: -3}}
        step: setup
        round: 6
        build actions: 1
        """,
    "two rounds and a budget": f"""
        board: 4x1
        rules: {{top-floor: 1, {stock(psychiatry_hub=2, cardiology_hub=1)}}}
        specials: [operating room]
        clinic: {START}
        entrances: [A1 west]
        step: actions
        round: 5
        done: [build]
        budget: {{5: 4, 6: 7}}
        """,
    "pillars, and no joining": f"""
        board: 4x1
        expansions: [pillars]
        rules: {{top-floor: 1, join-buildings: forbidden, {stock(psychiatry_hub=1)}}}
        specials: [outpatient services]
        clinic: {{A1: psychiatry hub, C1: treatment room}}
        entrances: [A1 west]
        step: actions
        round: 6
        done: [build]
        """,
    "getting about": f"""
        board: 4x1
        expansions: [utility work, coffeemaker, fire extinguishers]
        rules: {{top-floor: 2, {stock("helipad", "conveyor", entrance=2, treatment_room=2, supply_room=1)}}}
        specials: [triage]
        clinic: {{A1: triage, B1: utility work, C1: treatment room, C1.1: supply room, D1: psychiatry hub}}
        entrances: [A1 west]
        step: actions
        round: 6
        done: [build]
        """,
    "grounds and roofs": f"""
        board: 3x2
        expansions: [satellite tv, medical scanner]
        rules: {{top-floor: 2, {stock("garden", "parking", entrance=2, psychiatry_hub=1, supply_room=1)}}}
        specials: [laboratory]
        clinic: {START}
        entrances: [A1 west]
        people: {{A1: [nurse]}}
        cars: [B2 east]
        step: actions
        round: 6
        done: [build]
        """,
}
NUMBERS = (
    *("cost", "build_actions", "layout_score", "working_rooms", "walking", "upkeep", "parking_spots"),
    *("fee_bonus", "card_met", "reachable", 'working_rooms("cardiology")', 'count("hub")'),
    *('count("module", floor=1)', 'count("supply room")', 'count("parking")', 'count("conveyor")'),
)


def _starts(table):
    """Set-up in every way. One car comes with it, and is parked last, on any street that is left."""
    for decisions in placements(table):
        start = table.copy()
        for decision in decisions:
            put_up(start, start.rules.tiles[decision.thing], decision.place)
        start.fire(Moment.PLACED)
        start.step = "actions"
        yield start


def _is_full(table, kind):
    """Saves asking the referee: after two components, only a supply room or a pillar can follow."""
    used = table.action.used
    return (
        used.count("component") >= 2 and kind.name not in ("supply room", "pillar") and "pillar" not in used
    )


def _next(table, keys):
    if table.action:
        for kind in table.rules.tiles.values():
            in_stock = kind.price and stock_of(table.rules, kind.name) > table.clinic.count(kind.name)
            for place in sites(table, kind) if in_stock and not _is_full(table, kind) else ():
                yield allowed(table, BUILD(thing=kind.name, place=place))
    if table.done.count("build") < keys.actions.get(table.round, 9):
        yield allowed(table, ACTION(word="build"))
    later = table.copy()
    finish_actions(later)
    next_round(later)
    later.tally["paid before"] = later.tally.get("cost", 0)
    yield later if later.round > table.round else None


def _state(table):
    action = table.action and (tuple(sorted(table.action.used)), _last_room(table))
    counts = (*sorted(table.counters.items()), *sorted(table.tally.items()))
    return table.clinic, table.round, table.done, action, counts


def _last_room(table):
    return next((d.place for d in table.action.decisions[-1:] if d.thing == "treatment room"), None)


@cache
def every_clinic(name):
    """The values of each clinic that can be built, found with no solver."""
    game = scenario(GAMES[name])
    keys, first = read_layout_keys(game), take_up(game.rules(), replace(game.position, money=999))
    todo = list(_starts(first)) if first.step == "setup" else [first]
    seen, found = set(), {}
    while todo:
        table = todo.pop()
        paid = table.tally.get("cost", 0) - table.tally.get("paid before", 0)
        if paid <= keys.spending.get(table.round, 999) and _state(table) not in seen:
            seen.add(_state(table))
            todo += filter(None, _next(table, keys))
            found[table.clinic, table.tally.get("build actions", 0), table.tally.get("cost", 0)] = table
    values = []
    for table in found.values():
        if first.step == "setup":
            table.cars = tuple(Car((spot,)) for spot in list(free_spots(table.survey, ()))[:1])
        if table.cars or first.step != "setup":
            quantities = Quantities(table)
            values.append({number: parse(number).number(quantities) for number in NUMBERS})
    return values


def _question(rng, clinics):
    """Conditions near some real clinic's values, so that they are tight, and sometimes too tight."""
    varied = [number for number in NUMBERS if len({clinic[number] for clinic in clinics}) > 1]
    tests = {">=": int.__ge__, "<=": int.__le__, "==": int.__eq__}
    limits = [
        (number, rng.choice(list(tests)), rng.choice(clinics)[number] + rng.choice((0, 0, 0, 1)))
        for number in rng.sample(varied, rng.randint(0, 2))
    ]
    goals = [(number, rng.choice((1, -1))) for number in rng.sample(varied, 2)]
    fitting = [c for c in clinics if all(tests[op](c[number], limit) for number, op, limit in limits)]
    best = max((tuple(sign * c[number] for number, sign in goals) for c in fitting), default=None)
    require = tuple(parse(" ".join(map(str, limit))) for limit in limits)
    return require, tuple(Objective(parse(number), sign) for number, sign in goals), best


@pytest.mark.parametrize("name", GAMES)
def test_random_questions_have_the_answers_of_exhaustive_search(name, count=30, seed=0):
    game, rng = scenario(GAMES[name]), Random(f"{name} {seed}")
    keys = read_layout_keys(game)
    for _ in range(count):
        require, objectives, best = _question(rng, every_clinic(name))
        request = Request(require, objectives, spending=keys.spending, actions=keys.actions)
        plan = best_layout(Outset(game.rules(), game.position), request, Budget(workers=1))
        found = plan.outcome and gains(plan.outcome, objectives)
        asked = [*map(str, require), *map(str, objectives)]
        assert (plan.status, found) == ("optimal" if best else "impossible", best), asked


@pytest.mark.parametrize("name", ["from set-up", "two rounds and a budget"])
def test_the_frontier_is_that_of_exhaustive_search(name):
    points = {(clinic["cost"], clinic["layout_score"]) for clinic in every_clinic(name)}
    unbeaten = [
        p for p in sorted(points) if not any(q != p and q[0] <= p[0] and q[1] >= p[1] for q in points)
    ]
    result = clinic_solver.layout(scenario(GAMES[name]), frontier=True, budget=Budget(workers=1))
    assert result.status == "optimal"
    assert [(option.values["cost"], option.values["layout_score"]) for option in result.options] == unbeaten
