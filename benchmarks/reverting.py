"""Puts known faults back, one at a time, and counts the witnesses that the falsifier needs to find each.

Each hunt asks only the solver at fault. Where random games meet the fault too seldom for a short run, the
hunt also switches an expansion on, or is aimed: it asks only the witnesses and quantities that bear on the
fault, and may choose the people with whom a game starts.
A fault counts as found only if the same witness passes once the fix is back.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple
from unittest.mock import patch

from clinic_solver.extend import FEE, PRICE, Expansion, Fact, Goal, Moment, fitting, score_layout
from clinic_solver.falsifier import FAULTS, Aim, trials
from clinic_solver.model.base.parking import spots
from clinic_solver.model.catalogue import find_expansion
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.expressions import coverage, scenes
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.state.pieces import RED, WHITE, Person
from clinic_solver.model.symbolic import probes
from clinic_solver.scenarios import random_games
from clinic_solver.scenarios.random_house_rules import GOALS
from clinic_solver.scenarios.witnesses import Witness
from clinic_solver.solvers.actions.quantities import MasterQuantities
from clinic_solver.solvers.game.bound.tiles import CountedTiles
from clinic_solver.solvers.layout import any_play
from clinic_solver.solvers.layout.scope import LayoutScope
from clinic_solver.solvers.plan import Plan
from clinic_solver.solvers.round import deals, model

BOUND = ("bound", "bound, any deal")


class Hunt(NamedTuple):
    reverting: AbstractContextManager[object]
    solvers: Sequence[str]
    page: Expansion | None = None
    aim: Aim | None = None
    cast: Sequence[Person] = ()  # the people of the starting positions, in place of random ones


def pay_last(tiles, premium):
    for now in tiles.counts.rounds[-1:]:
        tiles.cost[now] += premium


def split_at_each_and(goal):
    return [goal] if "(" in goal.text else [parse(text) for text in goal.text.split(" and ")]


def reading_the_start(scope: type, function: str):
    """A solver's scope answers this function from the clinic as it stands."""
    usual = scope.call

    def call(self, name, *arguments):
        if name != function:
            return usual(self, name, *arguments)
        start = self.idle if scope is LayoutScope else Quantities(self.table.slot_survey.builds.table)
        return start.call(name, *arguments)

    return patch.object(scope, "call", call)


def house_rules() -> dict[str, Expansion]:
    names = ("Grant", "Either", "Windfall", "Statues", "Subsidy")
    pages = {name: Expansion(name, "House rules") for name in names}
    grant, either, windfall, statues, subsidy = pages.values()
    rule = grant.number("grant", 100, "Business", "For a psychiatry patient.")
    grant.adds(FEE, rule, rule, when=lambda x: x.person.service == "psychiatry")
    either.declare(Goal("either", "Either", either.rule("either", "Goal", "Rich, or no deaths."), GOALS[0]))
    gift = windfall.rule("windfall", "Admin", "$5 while the boards are tidied.")
    windfall.on(Moment.BOARDS, gift)(lambda t: t.post("money", 5, gift, "windfall"))
    fame = statues.rule("score.statue", "End", "Each statue scores 5.")
    fitting(statues, "statue", fame, 1)
    statues.on(Moment.SCORE, fame)(lambda t: score_layout(t, 5 * t.clinic.count("statue"), fame, "statues"))
    off = subsidy.number("subsidy", 1, "Build", "Off each component, once there is a garden.")
    garden = Fact("has garden", False, lambda x: x.survey.clinic.count("garden") > 0)
    subsidy.adds(PRICE, lambda x: -x[off], off, when=lambda x: x[garden])
    return pages


def where_it_counted(rule: str, *names: str) -> Aim:
    """Asks for these quantities, or else for the whole clinic, where a rule is in the ledger."""
    return lambda w: (names or w.of_the_clinic()) if any(e.rule.id == rule for e in w.outcome.ledger) else ()


def shorter_ways(witness: Witness) -> list[str]:
    start = Witness(witness.game, witness.position, (), witness.position.round)
    ways = [f'travel_time("outside", "{space}")' for space in witness.outcome.table.survey.modules]
    return [way for way in ways if witness.value(way) < start.value(way)][:1]


def newly_working(witness: Witness) -> list[str]:
    rooms = witness.outcome.table.survey.rooms.values()
    new = [room.space for room in rooms if room.works and room.space not in witness.position.clinic.tiles]
    return [f'works("{space}")' for space in new]


def where_a_car_stood(witness: Witness) -> list[str]:
    table = witness.outcome.table
    gone = {spot for car in witness.position.cars for spot in car.spots} - set(spots(table.survey))
    return [name for name in witness.of_the_clinic() if "at=" in name] if gone else []


HOUSE = house_rules()
REVERTED = {
    "The bound pays for height in the last round": Hunt(
        patch.object(CountedTiles, "_pay_for_height", pay_last), BOUND
    ),
    "The bound reads the starting clinic": Hunt(
        patch.object(coverage.Loosened, "_unknown", lambda self, asked, today, gap: today), BOUND
    ),
    "A round reads the starting `parking_spots`": Hunt(
        patch.object(model, "_spots_due", lambda table: 0), ["round"]
    ),
    "The actions read the starting `works`": Hunt(
        reading_the_start(MasterQuantities, "works"), ["actions"], aim=newly_working
    ),
    "A layout reads the starting `works`": Hunt(reading_the_start(LayoutScope, "works"), ["layout"]),
    "A layout reads the starting `travel_time`": Hunt(
        reading_the_start(LayoutScope, "travel_time"), ["layout"], aim=shorter_ways
    ),
    "A layout forgets that cars can leave": Hunt(
        patch.object(any_play, "_impossible", lambda *question: Plan("impossible")),
        ["layout"],
        aim=where_a_car_stood,
        cast=[Person("patient", RED, "psychiatry")],  # who die, and whose cars leave
    ),
    "`--samples` overlooks the star's cube": Hunt(
        patch.object(deals, "may_draw", lambda rules, position: False),
        ["samples, one round"],
        find_expansion("cosmetic surgery"),
        where_it_counted("cosmetic.popularity", "popularity"),
        [Person("pop star", WHITE), Person("plastic surgeon")],
    ),
    "A round overlooks an outside rule": Hunt(
        patch.object(model, "outside_pages", lambda rules: []), ["round"], HOUSE["Windfall"]
    ),
    "A layout overlooks an outside score": Hunt(
        patch.object(probes, "outside", lambda procedure: False),
        ["layout"],
        HOUSE["Statues"],
        where_it_counted("score.statue"),
    ),
    "A layout overlooks an outside price": Hunt(
        patch.object(probes, "gaps", lambda rules, priced=True: ()),
        ["layout"],
        HOUSE["Subsidy"],
        where_it_counted("subsidy"),
    ),
    "A goal is split at each `and`": Hunt(
        patch.object(coverage, "conjuncts", split_at_each_and), BOUND, HOUSE["Either"]
    ),
    "The bound gives a rule a made-up person": Hunt(
        patch.object(scenes.Detached, "__init__", Scene.__init__),
        BOUND,
        HOUSE["Grant"],
        where_it_counted("grant", "income"),
    ),
}


def until_found(hunt: Hunt, games: int) -> tuple[int, int] | None:
    """The witnesses asked, and the games played."""

    def faults(seed: int) -> list[bool]:
        pages = [hunt.page] if hunt.page else []
        casting = patch.object(random_games, "_person", lambda rules, rng: rng.choice(hunt.cast))
        with casting if hunt.cast else nullcontext():
            return [trial.verdict in FAULTS for trial in trials(seed, pages, hunt.solvers, 1, hunt.aim)]

    witnesses = 0
    for seed in range(games):
        with hunt.reverting:
            found = faults(seed)
        if any(found) and not any(faults(seed)):
            return witnesses + found.index(True) + 1, seed + 1
        witnesses += len(found)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="the most to play for each fault")
    parser.add_argument("--only", default="", help="a word of the fault")
    given, missed = parser.parse_args(), False
    print("| Fault put back | Switched on | Aimed | Witnesses until found | Games |\n|---|---|---|---|---|")
    for fault, hunt in REVERTED.items():
        if given.only in fault:
            missed |= (found := until_found(hunt, given.games)) is None
            aimed = (
                hunt.page.title if hunt.page else "",
                ", ".join(["question"] * bool(hunt.aim) + ["people"] * bool(hunt.cast)),
            )
            row = fault, *aimed, *(found or ("not found", given.games))
            print(f"| {' | '.join(map(str, row))} |", flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()
