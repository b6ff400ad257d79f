"""Ambulance: a free white or yellow patient at the start of each Admit action."""

from collections.abc import Iterator

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Limit, Pile
from clinic_solver.model.declarations.procedures import Deed, Moment
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sources import ASSUMED, printed_on
from clinic_solver.model.referee.decisions import Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import ORANGE, RED, WHITE, YELLOW, Person

from ..base.admit import to_pre_admissions
from ..base.bags import draw

page = Expansion("Ambulance", "X1")

RUSH = page.rule(
    "ambulance.admit", "Admit Patients", "An Admit action may open with one ambulance patient, for free."
)
SPACES = page.number(
    "ambulance.extra-spaces", 1, printed_on("the Ambulance board"), "Ambulance spaces beyond one a player."
)
EACH = page.number(
    "ambulance.supply", 9, ASSUMED, "White patients, and yellow ones, that ambulances can bring.", most=99
)

LOT = page.declare(Pile("ambulances", RUSH, "patient"))
SUPPLY = page.declare(
    Pile(
        "ambulance supply",
        EACH,
        "patient",
        lambda x: [Person("patient", WHITE), Person("patient", YELLOW)] * x[EACH],
    )
)
MILD = page.rule("ambulance.colours", "Setup", "Ambulances bring only white and yellow patients.")
for _pile in (LOT, SUPPLY):
    for _colour in (ORANGE, RED):
        page.declare(Limit(MILD, Person("patient", _colour), lambda _: 0, _pile.name))
BY_AMBULANCE = page.declare(
    Form("admit {who} by ambulance", RUSH, "actions", also=("admit|rush {who} by|from|via ambulance [lot]",))
)


def _options(table: Table) -> Iterator[Decision]:
    services = [name for name, service in table.rules.services.items() if service.row and not service.takes]
    for patient in dict.fromkeys(table.piles.get(LOT.name, ())):
        yield from (BY_AMBULANCE(who=patient._replace(service=service)) for service in services if patient)


def _admit(table: Table, decision: Decision) -> None:
    assert table.action is not None
    table.require(
        not table.action.decisions, RUSH, "one ambulance comes in an action, before any queue point is spent"
    )
    found = [option.person for option in _options(table) if decision.describes(option)]
    table.require(
        len(found) == 1, RUSH, "name the colour of a waiting ambulance patient, and an open service", LOT.name
    )
    lot = list(table.piles[LOT.name])
    lot.remove(found[0]._replace(service=None))
    table.piles[LOT.name] = tuple(lot)
    to_pre_admissions(table, found[0])


page.declare(Deed(BY_AMBULANCE, "admit", _admit, _options))


@page.on(Moment.NEW_GAME, SPACES)
@page.on(Moment.BOARDS, SPACES)
def _refill(table: Table) -> None:
    lot = table.piles.get(LOT.name, ())
    vacant = table.game.players + table.rules.number(SPACES) - len(lot)
    drawn = (draw(table, SUPPLY, "an ambulance") for _ in range(vacant))
    table.piles[LOT.name] = (*lot, *filter(None, drawn))


page.declare(Effect((_admit,), brings=(Person("patient", WHITE), Person("patient", YELLOW))))
page.declare(Effect((SPACES,)))
page.declare(Reach(()))
