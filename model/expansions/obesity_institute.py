"""Obesity Institute: slow patients in wide cars, whom only a bariatric surgeon treats."""

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Count, RuleFunction
from clinic_solver.model.declarations.kinds import ANY, Counter, Limit, Mark, PersonKind, Rival, Seat, Service
from clinic_solver.model.declarations.points import Fact, Scene
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.declarations.reach import Reach, Settlement
from clinic_solver.model.declarations.sharing import Own
from clinic_solver.model.declarations.sources import ASSUMED
from clinic_solver.model.expressions.calling import Asker
from clinic_solver.model.expressions.terms import Cond, Num, high, known, not_, total
from clinic_solver.model.referee.decisions import Choice, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import YELLOW, Person

from ..base.accounts import gain
from ..base.business import OTHER_COSTS
from ..base.components import FITTINGS, TILE, hub
from ..base.construction import networks
from ..base.facts import PERSON
from ..base.hire import specialist_for_hire
from ..base.movement import RIDES, STEP, TO_ENTRANCE
from ..base.notepad import STANDS_STILL, row, set_row
from ..base.parking import depart
from ..base.treatments import treatment

page = Expansion("Obesity Institute", "XP", aliases=["obesity"])
OBESE, SURGEON = Person("obese patient"), "bariatric surgeon"

PIECES = page.number(
    "obesity.patients", 4, "Setup", "Obese patients for each player, each with a car on two spots."
)
HUB = page.rule("obesity.hub", "Build", "A bariatric hub is built on floor 2 or higher.")
ONE_HUB = page.rule(
    "obesity.one-hub", ASSUMED, "The game has a bariatric hub for each player, and nobody takes another's."
)
QUEUE = page.rule("obesity.queue", "Admit Patients", "An obese patient keeps their space while others pass.")
PACE = page.number(
    "obesity.step", 2, "Move", "Time for each step of an obese patient; no stretcher takes one."
)
DOUBLE = page.number(
    "obesity.conveyors", 2, "Build", "Conveyors in one module that let them ride its network.", least=1
)
WAITS = page.rule(
    "obesity.waiting", "Move", "Until a bariatric treatment room works, they can wait in any hub."
)
FEE = page.number("fee.obese-patient", 20, "Patient Care", "Income when the bariatric surgeon treats one.")
COST = page.number("obesity.cost", 1, "Expenses", "Cost of each untreated obese patient in the clinic.")
WAGE = page.number(
    "wage.bariatric-surgeon", 2, "Pay Your Employees", "Wage; a player may dismiss them instead."
)
KINDNESS = page.number(
    "obesity.popularity", 3, "Buy Popularity", "Popularity for each untreated one in the clinic."
)
CREEP = page.reading(
    "obese-queue", 10, "advance stay", "Whether Admin moves obese patients along the notepad."
)
FARMING = page.reading(
    "obese-popularity", 11, "every-round once", "How often one untreated patient earns popularity."
)
INDOORS = page.reading(
    "in-the-clinic", 12, "modules-only pre-admissions-too", "Where a patient counts as in the clinic."
)
IN_HUB = page.rule("obesity.surgeon-waits", ASSUMED, "The bariatric surgeon may wait in a hub, as a doctor.")
NO_RETURN = page.reading(
    "obesity.supply", 72, "once-each recycled", "Whether cured obese patients come back to the notepad."
)
AT_A_SCANNER = page.reading(
    "obese-at-a-scanner",
    None,
    "on-top as-its-patient",
    "Whether obese patients wait in a hub with a scanner beside its one patient, or take that one place.",
)
FULL_ROW = page.rule(
    "obesity.full-row", ASSUMED, "No obese patient joins a row whose leftmost space is taken."
)

CALLED = page.declare(
    Counter("obese patients called", "Obese patients who have been put on the notepad.", on_boards=True)
)
COUNTED = page.declare(Mark("counted"))
DISMISS = page.declare(Form("dismiss {who} [in|at|from {origin}]", WAGE, "business"))
page.declare(Rival("obese patients called", "Obese patients that the other players have admitted."))
page.declare(
    PersonKind(
        OBESE.kind,
        PIECES,
        role="patient",
        spots=2,
        slow=True,
        aliases=("morbidly obese patient", "morbidly obese", "obese"),
    )
)
page.declare(PersonKind(SURGEON, FEE, doctor=True, wage=WAGE, aliases=("bariatric doctor",)))
specialist_for_hire(page, SURGEON, YELLOW)
page.declare(Service("bariatric", HUB, 9, row=False))
page.declare(Limit(PIECES, OBESE, lambda x: x[PIECES] * x.rules.game.players))


def _hubs(x: Scene) -> int:
    if x.rules.game.players > 1:
        x.rules.cite(ONE_HUB)
    return 1


page.declare(hub("bariatric", HUB, _hubs, lowest_floor=2, aliases=("obesity hub",)))


def _obese(x: Scene) -> bool:
    return x[PERSON] == OBESE.kind


def _reinforced(x: Scene) -> bool:
    network = next(group for group in networks(x.survey, "conveyor") if x.place in group)
    return any(x.survey.clinic.tiles[stop].fittings.count("conveyor") >= x[DOUBLE] for stop in network)


REINFORCED: Fact[Cond] = Fact("double conveyor", False, _reinforced)
page.sets(STANDS_STILL, 1, QUEUE, when=_obese)
page.sets(STEP, PACE, PACE, when=_obese)
page.scales(TO_ENTRANCE, PACE, 1, PACE, when=_obese)
page.sets(FITTINGS, DOUBLE, DOUBLE, when=lambda x: x[TILE] == "conveyor")
page.sets(RIDES, 0, DOUBLE, when=lambda x: _obese(x) and not_(x[REINFORCED]))


def _bariatric(x: Scene) -> bool:
    return x.room is not None and x.room.works and x.room.service == "bariatric"


def _no_ward_yet(x: Scene) -> bool:
    return all(room.service != "bariatric" for room in x.survey.working("treatment room"))


def _as_its_patient(x: Scene) -> bool:
    return x.room is not None and "medical scanner" in x.room.fittings and x[AT_A_SCANNER] == "as-its-patient"


def _on_top(x: Scene) -> bool:
    return not _as_its_patient(x)


page.holds(
    "treatment room", {OBESE.kind: 1, SURGEON: 1}, "Move", use="bariatric", when={OBESE.kind: _bariatric}
)
page.declare(Seat(IN_HUB, "hub", "doctor", (SURGEON,)))
page.declare(Seat(WAITS, "hub", OBESE.kind, (OBESE.kind,), ANY, who=lambda x: _no_ward_yet(x) and _on_top(x)))
page.declare(Seat(WAITS, "hub", OBESE.kind, (OBESE.kind,), who=_on_top, entry=False))
page.declare(
    Seat(WAITS, "hub", "patient", (OBESE.kind,), who=lambda x: _as_its_patient(x) and _no_ward_yet(x))
)
page.declare(Seat(WAITS, "hub", "patient", (OBESE.kind,), who=_as_its_patient, entry=False))
page.declare(Settlement(AT_A_SCANNER, ("capacity.scanner.patient", WAITS.id)))
treatment(
    page,
    "bariatric",
    FEE,
    rooms=("treatment room",),
    where=_bariatric,
    patients=(OBESE.kind,),
    doctors=0,
    staff=(SURGEON,),
    nurses=lambda _: 0,
    fee=lambda x: x[FEE],
)


def _in_clinic(table: Table) -> list[tuple[Place, Person, Num]]:
    groups = table.everyone(OBESE.kind)
    return [
        group
        for group in groups
        if isinstance(group[0], Space) or table.rules.reading(INDOORS) != "modules-only"
    ]


UNTREATED: Fact[Num] = Fact("obese patients", 0, lambda x: total(n for _, _, n in _in_clinic(x.table)))
page.adds(OTHER_COSTS, lambda x: x[COST] * x[UNTREATED], COST)


@page.on(Moment.AFTER_CARE, WAGE)
def _dismiss(table: Table) -> None:
    options = {DISMISS(who=who, origin=place): int(high(n)) for place, who, n in table.everyone(SURGEON)}
    for decision, n in table.choose(Choice((DISMISS,), options)).items():
        assert decision.origin is not None
        there = table.count(SURGEON, place=decision.origin)
        table.require(n <= there, WAGE, f"{decision.origin} has no other {SURGEON}", decision.origin)
        depart(table, decision.person, decision.origin, n)


@page.on(Moment.AFTER_BUY, KINDNESS)
def _earn_goodwill(table: Table) -> None:
    for place, patient, n in _in_clinic(table):
        once = table.rules.reading(FARMING) == "once"
        if not (once and patient.mark):
            gain(table, n * table.rules.number(KINDNESS), KINDNESS, f"obese patient at {place}")
        if once and not patient.mark:
            table.take(patient, place, n)
            table.put(patient._replace(mark=COUNTED.name), place, n)


def _adult_rows(table: Table) -> list[str]:
    return [name for name, service in table.rules.services.items() if service.row and not service.takes]


@page.on(Moment.NEW_GAME, NO_RETURN)
def _call_more(table: Table) -> None:
    supply = table.rules.number(PIECES) * table.game.players - table.rules.rivals(CALLED.name)
    queued = sum(row(table, service).count(OBESE) for service in _adult_rows(table))
    about = queued + known(table.count(OBESE.kind))
    gone = known(table[CALLED]) > about and table.rules.reading(NO_RETURN) == "once-each"
    table[CALLED] = table[CALLED] if gone else about
    for service in _adult_rows(table):
        queue = row(table, service)
        if OBESE in queue or known(table[CALLED]) >= supply:
            continue
        if queue[0] is not None:
            table.rules.cite(FULL_ROW)
        else:
            table[CALLED] += 1
            set_row(table, service, [OBESE, *queue[1:]])


@page.on(Moment.AFTER_BOARDS, QUEUE)
def _shuffle_forward(table: Table) -> None:
    for service in _adult_rows(table):
        queue = row(table, service)
        for index in reversed(range(len(queue) - 1)):
            if queue[index] == OBESE != queue[index + 1] and table.rules.reading(CREEP) == "advance":
                queue[index], queue[index + 1] = queue[index + 1], queue[index]
        set_row(table, service, queue)
    _call_more(table)


def obese_popularity(ask: Asker, patients: Count, counted: Count = 0) -> Num:
    """A round's popularity for untreated obese patients in modules, and for those `counted` before."""
    table = ask.table()
    table.put(OBESE, Space(0, 0), patients)
    table.put(OBESE._replace(mark=COUNTED.name), Space(0, 0), counted)
    _earn_goodwill(table)
    return table.accounts["popularity"]


page.declare(RuleFunction(obese_popularity))
page.declare(Effect((_dismiss,), removes=(SURGEON,)))
page.declare(Effect((KINDNESS,), popularity=KINDNESS, per=(OBESE.kind,)))


def _ever_called(x: Scene) -> int:
    return x[PIECES] * x.rules.game.players if x[NO_RETURN] == "once-each" else ANY


page.declare(Effect((NO_RETURN, QUEUE), times=ANY, ever=_ever_called, brings=(OBESE,)))
page.declare(Own(("bariatric hub",)))
page.declare(Reach(()))
