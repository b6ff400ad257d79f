"""The Virus: a crowded pre-admissions makes a whole service's patients worsen faster."""

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument
from clinic_solver.model.declarations.kinds import ANY, Rival, Track
from clinic_solver.model.declarations.points import Fact, Resolution, Scene
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sharing import Seen
from clinic_solver.model.declarations.sources import ASSUMED
from clinic_solver.model.expressions.terms import Cond, Num, total
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.pieces import RED
from clinic_solver.model.state.position import PRE_ADMISSIONS

from ..base.admin import CAUSE, DEATH_PENALTY, WORSENING
from ..base.facts import COLOUR, PERSON, ROOM
from ..base.notepad import row, rows, set_row

page = Expansion("The Virus", "X1")

CROWD = page.number(
    "virus.crowd", 2, "Contagion", "More waiting patients than this for each player bring a virus."
)
LEVELS = page.number(
    "virus.levels", 2, "Administration", "Levels that an infected service's patients worsen.", most=4
)
ON_TOP = page.reading("virus-worsening", 9, "in-all on-top", "Whether its two levels include the usual one.")
IN_ICU = page.reading("virus-in-icu", 31, "immune hit", "Whether the virus reaches a patient in the ICU.")
ELSEWHERE = page.reading(
    "virus-elsewhere", 32, "hit immune", "Whether it reaches modules that its list leaves out."
)
WAITING = page.reading(
    "virus-deaths-waiting", 33, "penalty free", "Whether its deaths in pre-admissions cost popularity."
)
ON_NOTEPAD = page.reading(
    "virus-on-the-notepad",
    None,
    "before-returns after-returns",
    "Whether it strikes the notepad before or after each row's rightmost patient goes back to the bag.",
)
page.rule(
    "virus.pieces", ASSUMED, "Its 14 patients are spares for swapping colours, and never go in the bag.", 88
)

VIRUS = page.declare(Track("virus", CROWD, rows))
page.declare(Rival(PRE_ADMISSIONS, "Patients in the other players' pre-admissions, by service."))
INFECTED: Fact[Cond] = Fact("virus", False, lambda x: x.person.service in x.table.tracks.get(VIRUS.name, ()))


def _hit(x: Scene) -> Cond:
    if x[PERSON] != "patient" or x[INFECTED] is False:
        return False
    listed = x[ROOM] in (
        "treatment room",
        "operating room",
        PRE_ADMISSIONS,
        "icu",
    )  # the ICU has its own ruling
    return x[INFECTED] & (listed or x[ELSEWHERE] == "hit")


def _dies_unnoticed(x: Scene) -> Cond:
    victim = x[INFECTED] & (x[COLOUR] < RED) & (x[ROOM] == PRE_ADMISSIONS and x[CAUSE] == "illness")
    return victim is not False and x[WAITING] == "free" and victim


page.sets(
    WORSENING, lambda x: x[LEVELS] + (WORSENING.start(x) if x[ON_TOP] == "on-top" else 0), LEVELS, when=_hit
)
page.orders(WORSENING, LEVELS.id, "icu.stable", IN_ICU, Resolution.IN_ORDER, Resolution.REVERSED)
page.sets(DEATH_PENALTY, 0, WAITING, when=_dies_unnoticed)


def _waiting(table: Table, service: str) -> Num:
    return total(n for patient, n in table.at(PRE_ADMISSIONS).items() if patient.service == service)


@page.on(Moment.BEFORE_MOVE, CROWD)
def _contagion(table: Table) -> None:
    rules, infected = table.rules, table.tracks.get(VIRUS.name, ())
    for service in rows(rules):
        crowd = _waiting(table, service) + rules.rivals(f"{PRE_ADMISSIONS} {service}")
        if service not in infected and table.settle(crowd > rules.number(CROWD) * table.game.players):
            table.note(f"Round {table.round}: a virus breaks out in {service}.")
            infected += (service,)
    table.tracks[VIRUS.name] = infected


def _strike_the_notepad(table: Table, when: str) -> None:
    for service in table.tracks.get(VIRUS.name, ()):
        if not any(row(table, service)) or table.rules.reading(ON_NOTEPAD) != when:
            continue
        levels = table.rules.number(LEVELS)
        worse = [
            p._replace(colour=p.level + levels) if p and p.kind == "patient" else p
            for p in row(table, service)
        ]
        set_row(table, service, [None if p and p.level > RED else p for p in worse])


@page.on(Moment.BEFORE_BOARDS, LEVELS)
def _strike_first(table: Table) -> None:
    _strike_the_notepad(table, "before-returns")


@page.on(Moment.AFTER_BOARDS, ON_NOTEPAD)
def _strike_last(table: Table) -> None:
    _strike_the_notepad(table, "after-returns")


@page.on(Moment.ROUND_END, LEVELS)
def _subside(table: Table) -> None:
    table.tracks.pop(VIRUS.name, None)


page.declare(Argument("worsening", "virus", INFECTED, 1))
page.declare(Argument("death_penalty", "virus", INFECTED, 2))
page.declare(Effect((_strike_first, _strike_last), times=ANY, recolours=("patient",), stirs=("patients",)))
page.declare(Effect((_contagion, _subside)))
page.declare(Seen(lambda table: {f"{PRE_ADMISSIONS} {s}": _waiting(table, s) for s in rows(table.rules)}))
page.declare(Reach(()))
