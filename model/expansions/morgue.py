"""Morgue: the first four deaths pay, and cost no popularity, but their cars never leave."""

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Count, RuleFunction
from clinic_solver.model.declarations.kinds import Counter, Site, TileKind
from clinic_solver.model.declarations.points import Fact
from clinic_solver.model.declarations.procedures import Moment, Rescue, Start
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sharing import Own
from clinic_solver.model.expressions.calling import Asker
from clinic_solver.model.expressions.terms import Num, high, implies, known, maximum, minimum, total
from clinic_solver.model.referee.decisions import Choice, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import RED, Person, Tile
from clinic_solver.model.state.position import PRE_ADMISSIONS, Clinic

from ..base.parking import CARS_LEFT_BEHIND

page = Expansion("Morgue", "X2")

TILE = page.rule(
    "morgue.tile",
    "Setup",
    "The morgue takes 2x2 ground spaces at set-up. It is no module, and bears nothing.",
)
SPACES = page.number("capacity.morgue", 4, "Admin", "Dead patients that the morgue holds.")
PAYMENT = page.number(
    "morgue.payment", 32, "Admin", "Savings for each, in place of the penalty; the car stays."
)
WHICH = page.reading(
    "morgue-deaths", 37, "admin-only any", "Whether Arson victims and final elders go to the morgue."
)
MUST = page.reading(
    "morgue-use", 38, "compulsory optional", "Whether a player may decline the morgue, to free a car."
)

BODIES = page.declare(Counter("bodies", "Dead patients in the morgue."))
CARLESS = page.declare(Counter("bodies without cars", "Those of them who came without a car."))
DECLINE = page.declare(Form("keep {who} [from {origin}] out of morgue", MUST, "any"))
page.declare(TileKind("morgue", TILE, Site.GROUND, stock=lambda _: 1, size=2))
page.declare(Start(TILE, ("morgue",)))

LEFT: Fact[Num] = Fact("cars of the dead", 0, lambda x: x.table[BODIES] - x.table[CARLESS])
page.adds(CARS_LEFT_BEHIND, lambda x: x[LEFT], PAYMENT)


@page.on(Moment.LOAD, SPACES)
def _count_bodies(table: Table) -> None:
    morgues = table.clinic.count("morgue")
    if known(table[BODIES]):
        room = morgues * table.rules.number(SPACES)
        table.require(
            table[BODIES] <= room, SPACES, f"the clinic has morgue space for {room} bodies", "so far"
        )
    table.require(
        table[CARLESS] <= table[BODIES], SPACES, f"there are more {CARLESS.name} than bodies", "so far"
    )
    if not morgues and table.step != "setup":
        table.note("The clinic lists no morgue, so deaths follow the usual rules.")


def _lay_out(table: Table, person: Person, place: Place, n: Num, cause: str) -> Num:
    x = table.scene()
    free = maximum(table.clinic.count("morgue") * x[SPACES] - table[BODIES], 0)
    if high(free) <= 0 or (cause != "illness" and x[WHICH] == "admin-only"):
        return 0
    if cause != "end of game" and x[MUST] == "optional":
        option = DECLINE(who=person, origin=place)
        declined = total(
            table.choose(Choice((DECLINE,), {option: int(high(n))}, lambda d: d.describes(option))).values()
        )
        table.require(declined <= n, MUST, f"not that many of the {person} died at {place}", place)
        table.require(implies(declined > 0, free > 0), MUST, "the morgue is full", place)
        n = maximum(n - declined, 0)
    taken = minimum(n, free)
    table[BODIES] += taken
    table[CARLESS] += 0 if table.rules.people[person.kind].spots else taken
    table.post("money", taken * x[PAYMENT], PAYMENT, f"{person} from {place} to the morgue")
    return taken


page.declare(Rescue(PAYMENT, _lay_out))


def morgue_payment(ask: Asker, deaths: Count, bodies: Count = 0) -> Num:
    """What the morgue pays for so many deaths by illness, if it already holds `bodies`."""
    table = ask.table(Clinic({Space(0, 0): Tile("morgue")}))
    table[BODIES] = bodies
    _lay_out(table, Person("patient", RED), PRE_ADMISSIONS, minimum(deaths, SPACES.most), "illness")
    return table.accounts["money"]


page.declare(RuleFunction(morgue_payment))
page.declare(Effect((_count_bodies,)))
page.declare(Effect((_lay_out,), savings=PAYMENT, ever=SPACES, counts=(BODIES,)))
page.declare(Own(("morgue",)))
page.declare(Reach(()))
