"""What a schedule asks of the player's purse."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil

from clinic_solver.model.base.treatments import FEES
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.referee.playing import Outcome
from clinic_solver.model.text.words import counted

from .layout_results import Build, RoundCash

BUILDING_ALONE = "This plans building alone: it hires nobody and admits nobody."


def cash_by_round(outcome: Outcome, schedule: Sequence[Build], savings: int) -> Iterator[RoundCash]:
    """From the player's own savings, whatever the replay starts with."""
    for number in range(outcome.start.round, outcome.last_round + 1):
        changes = [e for e in outcome.table.ledger if e.account == "money" and e.round == number]
        savings += sum(entry.amount for entry in changes if entry.step == "setup")
        builds = sum(build.price for build in schedule if build.round == number)
        yield RoundCash(number, max(savings, 0), builds, max(builds - savings, 0) if builds else 0)
        savings += sum(entry.amount for entry in changes if entry.step != "setup")


def affordability(outcome: Outcome, cash: Sequence[RoundCash], savings: int) -> Iterator[str]:
    """What each round needs, and whether that can be had."""
    if not (paying := [row for row in cash if row.builds]):
        return
    yield f"Its pieces take {', '.join(f'${row.builds} in round {row.round}' for row in paying)}."
    first = next((row for row in cash if row.short), None)
    if first is None:
        yield f"Your ${savings} pays for them, and for the wages and upkeep in between."
    elif first is cash[0]:
        yield (
            f"That cannot be had: round {first.round} takes ${first.builds} before any income, "
            f"and you have ${first.cash}."
        )
    else:
        fee = Rules(outcome.table.game, outcome.table.rules.pages[0]).number(FEES[0])
        each = max(ceil(row.short / (row.round - cash[0].round)) for row in cash[1:])
        patients = f", the fee of {counted(ceil(each / fee), 'white patient')}" if fee else ""
        yield (
            f"Your ${savings} does not pay for that: it runs short in round {first.round}. "
            f"With wages and upkeep, you must earn ${paying[-1].short} before round {paying[-1].round}, "
            f"at ${each} a round{patients}. Nothing here shows that you can, while you build."
        )
