"""Puts known faults back, one at a time, and counts the witnesses that the falsifier needs to find each."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import count
from unittest.mock import patch

from clinic_solver.extend import FEE, Expansion, Goal, Moment
from clinic_solver.falsifier import FAULTS, Trial, trials
from clinic_solver.model.catalogue import find_expansion
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.expressions import coverage, scenes
from clinic_solver.model.expressions.language import parse
from clinic_solver.scenarios.random_house_rules import GOALS
from clinic_solver.solvers.game.bound.tiles import CountedTiles
from clinic_solver.solvers.round import deals, model

BOUND = ("bound", "bound, any deal")


def pay_last(tiles, premium):
    for now in tiles.counts.rounds[-1:]:
        tiles.cost[now] += premium


def split_at_each_and(goal):
    return [goal] if "(" in goal.text else [parse(text) for text in goal.text.split(" and ")]


def house_rules() -> dict[str, Expansion]:
    """Random games meet each of these too seldom for a short run, so the hunt switches one on."""
    pages = {name: Expansion(name, "House rules") for name in ("Grant", "Either", "Windfall")}
    grant, either, windfall = pages.values()
    rule = grant.number("grant", 100, "Business", "For a psychiatry patient.")
    grant.adds(FEE, rule, rule, when=lambda x: x.person.service == "psychiatry")
    either.declare(Goal("either", "Either", either.rule("either", "Goal", "Rich, or no deaths."), GOALS[0]))
    gift = windfall.rule("windfall", "Admin", "$5 while the boards are tidied.")
    windfall.on(Moment.BOARDS, gift)(lambda t: t.post("money", 5, gift, "windfall"))
    return pages


HOUSE = house_rules()
# Each fault: the patch that puts it back, the solvers to ask, and any expansion to switch on.
REVERTED = {
    "The bound pays for height in the last round": (
        patch.object(CountedTiles, "_pay_for_height", pay_last),
        BOUND,
    ),
    "The bound reads the starting clinic": (
        patch.object(coverage.Loosened, "_unknown", lambda self, asked, today, gap: today),
        BOUND,
    ),
    "A round reads the starting `parking_spots`": (
        patch.object(model, "_spots_due", lambda table: 0),
        ["round"],
    ),
    "A round overlooks an outside rule": (
        patch.object(model, "outside_pages", lambda rules: []),
        ["round"],
        HOUSE["Windfall"],
    ),
    "A goal is split at each `and`": (
        patch.object(coverage, "conjuncts", split_at_each_and),
        BOUND,
        HOUSE["Either"],
    ),
    "`--samples` overlooks the star's cube": (
        patch.object(deals, "may_draw", lambda rules, position: False),
        ["samples, one round"],
        find_expansion("cosmetic surgery"),
    ),
    "The bound gives a rule a made-up person": (
        patch.object(scenes.Detached, "__init__", Scene.__init__),
        BOUND,
        HOUSE["Grant"],
    ),
}


def hunt(solvers, pages) -> Iterator[Trial]:
    return (trial for seed in count() for trial in trials(seed, pages, solvers, slow=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--witnesses", type=int, default=2000, help="the most to try for each fault")
    parser.add_argument("--only", default="", help="a word of the fault")
    given = parser.parse_args()
    print("| Fault put back | Witnesses until found | Seed |\n| --- | --- | --- |")
    for fault, (reverting, solvers, *pages) in REVERTED.items():
        if given.only in fault:
            with reverting:
                tried = zip(range(1, given.witnesses + 1), hunt(solvers, pages), strict=False)
                found = ((n, trial.seed) for n, trial in tried if trial.verdict in FAULTS)
                witnesses, seed = next(found, ("not found", ""))
                print(f"| {fault} | {witnesses} | {seed} |", flush=True)


if __name__ == "__main__":
    main()
