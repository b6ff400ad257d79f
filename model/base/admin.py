"""Admin on the player's board: patients worsen or die, and doctors tire."""

from __future__ import annotations

from clinic_solver.model.declarations.points import Fact, Point
from clinic_solver.model.declarations.procedures import MOMENTS, Moment, Rescue
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import ASSUMED, book
from clinic_solver.model.expressions.terms import Num, either, equal, high, low, maximum, minimum, within
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place
from clinic_solver.model.state.pieces import RED, Person

from .accounts import gain
from .facts import COLOUR, PERSON
from .page import BASE
from .parking import drive_off

_WORSE = BASE.number("admin.worsening", 1, book("X1", "ICU: Admin"), "Levels that a patient worsens.", most=4)
_TIRED = BASE.number("admin.tiring", 1, book("X2", "Surgeon: Admin"), "Levels that a doctor drops.", most=3)
_DEATH = BASE.number("penalty.death", 5, book("X2", "Morgue: Admin"), "Popularity lost for each death.")
_ROUNDS = BASE.number("rounds", 6, book("X2", "Round VII"), "Rounds in a game.", least=1, most=12)
ORDER = BASE.rule(
    "admin.order",
    ASSUMED,
    "Admin tidies the university and notepad first; then patients worsen, doctors tire and people return.",
)
LAST_ADMIN = BASE.reading(
    "last-admin",
    None,
    "played skipped",
    "Whether the last round has its Admin.",
    "see the base rulebook",
    varied=False,
)

CAUSE: Fact[str] = Fact("cause", "illness", words=lambda _: ["illness", "event", "end of game"])
ROUNDS = Point("rounds", _ROUNDS, lambda x: x[_ROUNDS])
WORSENING = Point("levels worse", _WORSE, lambda x: x[_WORSE] if x[PERSON] == "patient" else 0)
NEXT_LEVEL = Point("doctor's next level", _TIRED, lambda x: maximum(x[COLOUR] - x[_TIRED], 0))
DEATH_PENALTY = Point("death penalty", _DEATH, lambda x: x[_DEATH])


def has_admin(rules: Rules, round: int) -> bool:
    return round < rules.ask(ROUNDS) or rules.reading(LAST_ADMIN) == "played"


def moments(table: Table) -> tuple[Moment, ...]:
    """Those of the table's step. A round without its Admin still ends."""
    if table.step == "admin" and not has_admin(table.rules, table.round):
        return (Moment.ROUND_END,)
    return MOMENTS[table.step]


def rescued(table: Table, person: Person, place: Place, n: Num, cause: str) -> Num:
    """How many of the dying escape the usual rules."""
    spared: Num = 0
    for rescue in table.rules.all(Rescue):
        spared += rescue.run(table, person, place, n - spared, cause)
    return spared


def die(table: Table, person: Person, place: Place, n: Num, cause: str) -> None:
    """For patients who are already off the table."""
    if high(n) > 0:
        table.record("deaths", n)
        lost = within(n - rescued(table, person, place, n, cause), 0, high(n))
        for rule, penalty in table.scene(person, place, {CAUSE: cause}).explain(DEATH_PENALTY):
            gain(table, -lost * penalty, rule, f"{person} died at {place}")
        drive_off(table, person, lost)


def _recolour(table: Table, colours: dict[tuple[Place, Person], Num]) -> None:
    """Gives all these people their new colour at once. Past red they die."""
    groups = [
        (place, person, table.people[place].pop(person), new) for (place, person), new in colours.items()
    ]
    for place, person, n, new in groups:
        new = minimum(new, RED + 1)
        for colour in range(int(low(new)), int(high(new)) + 1):
            changed = either(equal(new, colour), n)
            if colour > RED:
                die(table, person, place, changed, "illness")
            else:
                table.put(person._replace(colour=colour), place, changed)


@BASE.on(Moment.WORSEN, _WORSE)
def _worsen(table: Table) -> None:
    table.rules.cite(ORDER)
    people = table.rules.people
    ill = [
        (p, who)
        for p, who, _ in table.everyone()
        if people[who.kind].role == "patient" and who.colour is not None
    ]
    _recolour(table, {(place, who): who.level + table.scene(who, place)[WORSENING] for place, who in ill})


@BASE.on(Moment.LEVEL, _TIRED)
def _tire(table: Table) -> None:
    doctors = table.everyone("doctor")
    _recolour(table, {(p, who): minimum(table.scene(who, p)[NEXT_LEVEL], RED) for p, who, _ in doctors})
