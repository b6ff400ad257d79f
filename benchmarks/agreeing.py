"""Generated positions on which the referee, CP-SAT, z3 and brute force must agree; and which rules fired."""

from __future__ import annotations

import argparse
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import pytest
from agreement import forced
from brute_force import TooLarge, every_round
from generating import (
    new_game,
    random_expansions,
    random_game,
    random_play,
    random_position,
    random_step,
    with_people,
)
from measuring import table

from clinic_solver.model.base.setup import START_MONEY
from clinic_solver.model.base.trips import MOVE
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import all_rules, banned_pair, rules_for
from clinic_solver.model.declarations.procedures import Goal
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.referee.playing import referee, take_up
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import OUTSIDE, Position
from clinic_solver.scenarios.library import bundled, load_scenario
from clinic_solver.solvers.plan import gains
from clinic_solver.solvers.round.best import best_round

POSITIONS_PER_GAME = 20
BRUTE_FORCE_TRIES = 1000


def _rules(rng: Random) -> Rules:
    count = rng.choice((1, 2, 3, 4, 6, 10, 99))
    return rules_for(random_game(rng, random_expansions(rng, count), readings=True))


def _with_goal(rules: Rules, rng: Random) -> Rules:
    pages = {page.name for page in rules.pages}
    goals = [goal for goal in rules.all(Goal) if goal.condition and pages.issuperset(goal.expansions)]
    return rules_for(replace(rules.game, goal=rng.choice(goals).id)) if goals else rules


def _from_nothing(rng: Random) -> tuple[Rules, Position]:
    rules, small = _rules(rng), rng.random() < 0.6
    size = (rng.randint(1, 5), rng.randint(3, 5)) if small else (rng.randint(6, 12), rng.randint(6, 12))
    return rules, random_position(rules, rng, *size)


def _from_a_ruling(rng: Random) -> tuple[Rules, Position]:
    """Chance alone rarely sets up a birth or a full emergency room, so vary a position that has one."""
    ruling = load_scenario(rng.choice(sorted(bundled("rulings").values())))
    pages = {*ruling.game.expansions, *random_expansions(rng, 2)}
    pages = set(ruling.game.expansions) if banned_pair(pages) else pages
    varied = random_game(rng, sorted(pages, key=lambda page: page.name), readings=True)
    rules = rules_for(replace(ruling.game, expansions=varied.expansions, settings=varied.settings))
    try:
        referee(rules, ruling.position)
    except Illegal:  # it shows what is not allowed, or the changes have made it so
        return _from_a_ruling(rng)
    table = take_up(rules, ruling.position)
    while table.step in ("setup", "actions"):
        table = random_step(table, rng)
    if table.step == "end":
        table.step = "move"
    return rules, with_people(rules, replace(table.position(), cars=()), rng, rng.randint(0, 2))


def _nobody_leaves(rules: Rules, position: Position) -> None:
    """A random play takes only what is on offer, so it never meets this refusal."""
    for place, person, _ in take_up(rules, position).everyone("nurse"):
        if isinstance(place, Space) and position.step == "move":
            with pytest.raises(Illegal):
                referee(rules, position, [MOVE(who=person, origin=place, place=OUTSIDE)])


def _position(rules: Rules, position: Position, rng: Random) -> list[str]:
    small = sum(sum(crowd.values()) for crowd in position.people.values()) <= 5
    played = referee(rules, position, random_play(rules, position, rng, until=position.round))
    assert not (faults := forced(rules, played)), faults
    _nobody_leaves(rules, position)
    plan = best_round(rules, position, (), BEST_SCORE, Budget())
    assert plan.status == "optimal" and plan.outcome, plan.status
    best = gains(plan.outcome, BEST_SCORE)
    assert best >= gains(played, BEST_SCORE), "a random play beats the optimum"
    try:
        ends = every_round(rules, position, BRUTE_FORCE_TRIES if small else 0)
    except TooLarge:
        return ["referee, CP-SAT and z3 agree"]
    assert best == max(tuple(o.gain(end) for o in BEST_SCORE) for end in ends), "brute force differs"
    return ["referee, CP-SAT and z3 agree", "brute force agrees too"]


def _game(rules: Rules, rng: Random) -> list[str]:
    start = new_game(rules, money=rng.choice((rules.ask(START_MONEY), 80)))
    referee(rules, start, random_play(rules, start, rng)).quantities.values()
    return ["whole games replayed"]


@contextmanager
def _noting_refusals() -> Iterator[set[str]]:
    """A rule also fires when it turns down one of the random tries."""
    ids, start = set[str](), Illegal.__init__

    def noting(fault: Illegal, rule: Rule, *rest: Any, **more: Any) -> None:
        ids.add(rule.id)
        start(fault, rule, *rest, **more)

    with patch.object(Illegal, "__init__", noting):
        yield ids


def trial(seed: int) -> tuple[list[str], set[str]]:
    """What was shown, and the ids of the rules that fired. A negative seed is a whole game."""
    rng = Random(f"agreeing {seed}")
    try:
        with _noting_refusals() as refusing:
            if seed < 0:
                shown = _game(rules := _with_goal(_rules(rng), rng), rng)
            else:
                rules, position = (_from_nothing if seed % 3 else _from_a_ruling)(rng)
                shown = _position(rules, position, rng)
    except Exception:
        print(f"seed {seed}: {traceback.format_exc().splitlines()[-1]}", flush=True)
        return ["FAILED"], set()
    return shown, {*rules.used, *refusing, *(rule.id for rule in rules.assumptions())}


def run(positions: int) -> bool:
    totals: Counter[str] = Counter({"positions": positions, "FAILED": 0})
    fired: set[str] = set()
    with ProcessPoolExecutor() as pool:
        for shown, used in pool.map(trial, range(-positions // POSITIONS_PER_GAME, positions), chunksize=20):
            totals.update(shown)
            fired |= used
    idle = sorted(set(all_rules()) - fired)
    table(("Count", "Total"), [*totals.items(), ("rules that fired", f"{len(fired)} of {len(all_rules())}")])
    print(f"Never fired: {', '.join(idle) or 'none'}\n")
    return not totals["FAILED"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=int, nargs="?", default=10_000)
    sys.exit(not run(parser.parse_args().positions))
