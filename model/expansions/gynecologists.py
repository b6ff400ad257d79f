"""Gynecologists: pills to sell, births, and newborns for a nurse and an orderly to treat."""

from collections.abc import Mapping

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import ANY, Counter, Limit, Mark, PersonKind, Rival, Seat
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Care, Deed, Moment
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sharing import Seen
from clinic_solver.model.declarations.sources import printed_on
from clinic_solver.model.expressions.terms import Cond, Num, any_of, implies, known, maximum, not_, total
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import WHITE, Person
from clinic_solver.model.state.position import OUTSIDE

from ..base.accounts import gain
from ..base.admit import ADMIT, spend_point
from ..base.facts import own_service, working
from ..base.hire import specialist_for_hire
from ..base.movement import find_route
from ..base.parking import arrive
from ..base.seating import room_for
from ..base.treatments import cure, treatment

page = Expansion("Gynecologists", "XP", aliases=["gynecology"], bans=["obstetrics", "pediatrics"])
ROOM, DOCTOR, WOMAN, BABY = "treatment room", "gynecologist", Person("pregnant woman"), Person("baby")

WOMEN = page.number(
    "gynecologists.women", 1, "Setup", "Pregnant women beyond one a player; a queue point admits one."
)
SUPPLIES = page.number(
    "gynecologists.supply-rooms", 2, "Move", "Supply rooms adjacent to the gynecologist's room."
)
ALONE = page.rule(
    "gynecologists.alone", "Move", "The gynecologist sees one patient or woman, with no nurse present."
)
PILLS = page.number("gynecologists.pills", 4, "Setup", "Pills in the specialty pharmacy for each player.")
PILL_FEE = page.number("fee.pill", 12, "Patient Care", "Income for selling a patient a pill.")
BIRTH_FEE = page.number(
    "fee.newborn", 6, "Patient Care", "Income for a birth; the mother stays as a white patient."
)
BIRTH_JOY = page.number("gynecologists.birth", 3, "Patient Care", "Popularity for a birth.")
BABY_FEE = page.number(
    "fee.infant", 25, "Patient Care", "Income when a nurse and an orderly treat a newborn."
)
WAGE = page.number("wage.gynecologist", 1, "Pay Your Employees", "Wage of the gynecologist.")
UNSOLD = page.number(
    "penalty.pill", 1, printed_on("the Specialty Pharmacy board"), "Final loss for each unsold pill."
)
AFTER_PILL = page.reading("pill-patient", 25, "stays goes-home", "What a patient does once sold a pill.")
CROWDING = page.reading(
    "newborn-capacity", 45, "split mix", "Whether mother and baby can be treated in one room at once."
)
BONUSES = page.reading(
    "gynecologist-bonuses", 46, "flat apply", "Whether gardens and the like add to these fees."
)
WHOSE = page.reading("pill-penalty", 47, "own shared", "Whose unsold pills count against a player.")

SOLD = page.declare(Counter("pills sold", "Pills that this player has sold."))
ADMITTED = page.declare(Counter("women admitted", "Pregnant women that this player has admitted."))
PRESCRIBED = page.declare(Mark("prescribed"))
page.declare(Rival("pills sold", "Pills that the other players have sold."))
page.declare(Rival("women admitted", "Pregnant women that the other players have admitted."))
page.declare(PersonKind(DOCTOR, ALONE, doctor=True, wage=WAGE))
page.declare(PersonKind(WOMAN.kind, WOMEN, role="patient", aliases=("woman",)))
page.declare(
    PersonKind(
        BABY.kind,
        BABY_FEE,
        role="patient",
        spots=0,
        aliases=("newborn", "baby patient", "newborn baby", "pink baby"),
    )
)
specialist_for_hire(page, DOCTOR, WHITE)
for _piece in (WOMAN, BABY):
    page.declare(Limit(WOMEN, _piece, lambda x: x.rules.game.players + x[WOMEN]))


def _admit(table: Table, _: Decision) -> None:
    taken = known(table[ADMITTED]) + table.rules.rivals(ADMITTED.name)
    table.require(taken < table.game.players + table.rules.number(WOMEN), WOMEN, "no pregnant woman is left")
    spend_point(table)
    table[ADMITTED] += 1
    arrive(table, WOMAN, OUTSIDE)


page.declare(Deed(ADMIT, "admit", _admit, lambda _: [ADMIT(who=WOMAN)], kinds=(WOMAN.kind,)))


def _equipped(x: Scene) -> bool:
    return (
        x.room is not None
        and x.room.works
        and len(list(x.survey.near(x.room.space, "supply room"))) >= x[SUPPLIES]
    )


def _mixing(x: Scene) -> bool:
    return x[CROWDING] == "mix"


page.declare(Seat(ALONE, ROOM, DOCTOR, (DOCTOR,), 1, "gynecology", when=_equipped, least=1))
page.declare(Seat(ALONE, ROOM, "patient", ("patient",), 1, "gynecology", when=own_service))
page.declare(
    Seat(ALONE, ROOM, "patient", (WOMAN.kind, "pop star", "elder"), use="gynecology", when=_equipped)
)
page.declare(Seat(BABY_FEE, ROOM, "patient", (BABY.kind,), when=working))
page.holds(
    ROOM, {BABY.kind: 2, "nurse": 2, "orderly": 2}, "Patient Care", use="nursery", when={BABY.kind: working}
)
# A birth overfills the room. With nowhere else to go, the three stay on while the baby is nursed.
_BORN, _NURSED = "postnatal", "recovery"
page.declare(
    Seat(
        CROWDING,
        ROOM,
        BABY.kind,
        (BABY.kind,),
        1,
        _BORN,
        when=working,
        entry=False,
        least=1,
        moving_only=True,
    )
)
page.declare(Seat(CROWDING, ROOM, "orderly", ("orderly",), 2, _BORN))
page.declare(Seat(CROWDING, ROOM, "orderly", ("orderly",), 2, _NURSED, entry=False, least=1))
for _use in (_BORN, _NURSED):
    page.declare(Seat(CROWDING, ROOM, DOCTOR, (DOCTOR,), 1, _use, when=_equipped, entry=False))
    page.declare(Seat(CROWDING, ROOM, "mother", ("patient",), 1, _use, when=own_service, entry=False))
    page.declare(Seat(CROWDING, ROOM, "nurse", ("nurse",), 2, _use, entry=_use == _BORN))
page.declare(Seat(CROWDING, ROOM, DOCTOR, (DOCTOR,), 1, who=_mixing, when=_equipped, entry=False))
page.declare(Seat(CROWDING, ROOM, "orderly", ("orderly",), ANY, who=_mixing))


def _fits_elsewhere(table: Table, space: Space, *kinds: str) -> Cond:
    survey = table.survey
    ends = [room.space for room in (*survey.working(ROOM), *survey.working("supply room"))]
    return any_of(
        (n > 0) & room_for(survey, end, table.at(end), {}, person, False)
        for person, n in table.at(space).items()
        for end in ends
        if person.kind in kinds and end != space and find_route(survey, person.kind, [space, end])
    )


@page.on(Moment.AFTER_MOVE, CROWDING)
def _split_up(table: Table) -> None:
    """A mixture that the book does not list lasts only while none of those in it can leave."""
    for space, room in table.survey.rooms.items():
        began = {person.kind for person in table.began.get(space, {})}
        if not (room.works and room.kind.family == ROOM and began & {BABY.kind, "orderly"}):
            continue
        baby, doctor, adult, orderly = (
            table.count(kind, place=space) > 0 for kind in (BABY.kind, DOCTOR, "patient", "orderly")
        )
        mixed = (baby & doctor) | (orderly & (adult | doctor))
        if mixed is not False and table.rules.reading(CROWDING) == "split":
            could_go = _fits_elsewhere(table, space, BABY.kind, DOCTOR, "patient") | (
                not_(baby) & _fits_elsewhere(table, space, "orderly")
            )
            reason = f"{space} holds a mixture left by a birth, so whoever fits in another room must go"
            table.require(not_(mixed & could_go), CROWDING, reason, space)


def _in_private(table: Table, space: Space, chosen: Mapping[Care, Num]) -> None:
    seen = total(n for care, n in chosen.items() if Person(DOCTOR) in care.staff)
    table.require(
        implies(seen > 0, table.count("nurse", place=space) <= 0), ALONE, f"a nurse is at {space}", space
    )
    sold = table[SOLD] + table.rules.rivals(SOLD.name)
    selling = total(n for care, n in chosen.items() if care.treatment is PILL)
    stock = table.rules.number(PILLS) * table.game.players
    table.require(implies(selling > 0, sold + selling <= stock), PILLS, "no pill is left", space)


def _prescribe(table: Table, care: Care, n: Num) -> None:
    table[SOLD] += n
    if table.rules.reading(AFTER_PILL) == "goes-home":
        cure(table, care, n)
    else:
        table.take(care.patient, care.space, n)
        table.put(care.patient._replace(mark=PRESCRIBED.name), care.space, n)


def _deliver(table: Table, care: Care, n: Num) -> None:
    table.take(care.patient, care.space, n)
    table.put(Person("patient", WHITE, table.survey.rooms[care.space].service), care.space, n)
    table.put(BABY, care.space, n)
    gain(table, n * table.rules.number(BIRTH_JOY), BIRTH_JOY, f"birth at {care.space}")


_FLAT = {"rooms": (ROOM,), "doctors": 0, "bonuses": lambda x: x[BONUSES] == "apply"}
_VISIT = {**_FLAT, "staff": (DOCTOR,), "where": _equipped, "nurses": lambda _: 0, "limit": _in_private}
PILL = treatment(
    page,
    "pill",
    PILL_FEE,
    patients=("patient", "pop star"),
    who=lambda x: x.person.mark != PRESCRIBED.name,
    fee=lambda x: x[PILL_FEE],
    outcome=_prescribe,
    **_VISIT,
)
treatment(
    page, "birth", BIRTH_FEE, patients=(WOMAN.kind,), fee=lambda x: x[BIRTH_FEE], outcome=_deliver, **_VISIT
)
treatment(
    page,
    "newborn",
    BABY_FEE,
    patients=(BABY.kind,),
    staff=("orderly",),
    nurses=lambda _: 1,
    fee=lambda x: x[BABY_FEE],
    **_FLAT,
)


@page.on(Moment.SCORE, UNSOLD)
def _count_pills(table: Table) -> None:
    rules, players = table.rules, table.game.players
    stock = rules.number(PILLS)
    if players > 1 and rules.reading(WHOSE) == "shared":
        stock = stock * players - rules.rivals(SOLD.name)
    table.post("score", -maximum(stock - table[SOLD], 0) * rules.number(UNSOLD), UNSOLD, "unsold pills")


page.declare(Effect((_admit,), times=ANY, ever=lambda x: x.rules.game.players + x[WOMEN], brings=(WOMAN,)))
page.declare(
    Effect(
        (_prescribe,),
        ever=lambda x: x[PILLS] * x.rules.game.players,
        counts=(SOLD,),
        removes=("patient", "pop star"),
    )
)
page.declare(Effect((_deliver,), popularity=BIRTH_JOY, uses_up=True, brings=(BABY,)))
page.declare(Effect((_deliver,), brings=(Person("patient", WHITE),)))
page.declare(Effect((UNSOLD, _split_up)))
page.declare(Seen(lambda table: {counter.name: table[counter] for counter in (SOLD, ADMITTED)}))
page.declare(Reach(()))
