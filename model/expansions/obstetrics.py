"""Obstetrics: pregnant women wait in the university, and ignoring them is bad publicity."""

from collections.abc import Callable, Mapping
from functools import partial

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Limit, PersonKind, Rival, Seat
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Care, Deed, Moment
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sharing import Once, Seen
from clinic_solver.model.declarations.sources import ASSUMED
from clinic_solver.model.expressions.terms import Num, high, known, minimum, total
from clinic_solver.model.referee.decisions import Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import WHITE, YELLOW, Person
from clinic_solver.model.state.position import OUTSIDE

from ..base.accounts import gain
from ..base.bags import DOCTORS, put_back
from ..base.facts import working
from ..base.hire import EXTRA_SPACES, SLOTS, UNIVERSITY, set_university, take_slot, university
from ..base.parking import arrive, depart
from ..base.refusals import forbid
from ..base.treatments import DOCTOR, SECOND_DOCTOR, treatment
from .events import event
from .pharmacy import TEAMS

page = Expansion("Obstetrics", "X1")
WOMAN = Person("pregnant woman")

PIECES = page.number("stock.pregnant-woman", 3, "Components", "Pregnant women in the game.", most=9)
RUSHED = page.number("obstetrics.rush", 1, "Hire", "Popularity for rushing a woman in, in place of hiring.")
PUBLICITY = page.number(
    "obstetrics.publicity", 2, "Bad Publicity", "The leader's loss for each woman left waiting."
)
FEE = page.number(
    "fee.birth", 10, "Patient Care", "Income for a birth, which takes a white and a yellow doctor."
)
FAILED = page.number(
    "obstetrics.failed", 2, "Patient Care", "Popularity lost for a woman who goes home untreated."
)
RUSH_TAKES = page.reading(
    "rushing", 26, "whole-action doctor-slot", "How much of a Hire action a rush takes."
)
LEADER = page.reading("leader", 55, "by-popularity by-turn-order", "Who leads after Vicious Rumors.")
FEWEST = page.reading("fewest-women", 56, "none one", "How few women may be put in the university.")
SPACES = page.reading(
    "spaces-for-women",
    None,
    "vacant any",
    "Which university spaces are available to them: vacant ones, or any, whose doctors go back to the bag.",
)
PLACE = page.rule(
    "obstetrics.place", ASSUMED, "A pregnant woman takes a patient's place in a treatment room."
)
TIES = page.rule("obstetrics.ties", ASSUMED, "On equal popularity this player both leads and trails.")

page.declare(PersonKind(WOMAN.kind, PIECES, role="patient", aliases=("woman",)))
for _pile in (None, UNIVERSITY.name):
    page.declare(Limit(PIECES, WOMAN, lambda x: x[PIECES], _pile))
page.declare(Seat(PLACE, "treatment room", "patient", (WOMAN.kind,), when=working))
page.declare(Rival("popularity", "Each other player's popularity; 0 if not given."))
page.declare(Rival("pregnant women", "How many women another player puts in the university."))


def _nurses(x: Scene) -> Num:
    one, other = x[DOCTOR], x[SECOND_DOCTOR]
    return minimum(abs(one - WHITE) + abs(other - YELLOW), abs(one - YELLOW) + abs(other - WHITE))


def _real_doctors(table: Table, space: Space, chosen: Mapping[Care, Num]) -> None:
    births = (care for care in chosen if care.patient.kind == WOMAN.kind)
    drugged = total(chosen[care] for care in births if any(medic.kind == "capsule" for medic in care.staff))
    if high(drugged) > 0 and table.rules.reading(TEAMS) == "no":
        table.require(drugged <= 0, TEAMS, "a birth takes real doctors", space)


treatment(
    page,
    "delivery",
    FEE,
    rooms=("treatment room",),
    patients=(WOMAN.kind,),
    doctors=2,
    nurses=_nurses,
    fee=lambda x: x[FEE],
    limit=_real_doctors,
)


def _rush(table: Table, decision: Decision) -> None:
    row = university(table)
    table.require(decision.who == WOMAN and WOMAN in row, RUSHED, "no pregnant woman is in the university")
    whole = table.rules.reading(RUSH_TAKES) == "whole-action"
    take_slot(table, "doctor", WOMAN, table.rules.number(SLOTS) if whole else 1)
    row[row.index(WOMAN)] = None
    set_university(table, row)
    arrive(table, WOMAN, OUTSIDE)
    gain(table, table.rules.number(RUSHED), RUSHED, "pregnant woman rushed in")


RUSH = page.declare(
    Form("rush {who}", RUSHED, "actions", also=("rush {who} in", "rush {who} from university"))
)
page.declare(Deed(RUSH, "hire", _rush, lambda _: [RUSH(who=WOMAN)]))


def _leads(table: Table) -> list[int]:
    """By how much each rival is ahead."""
    rivals = [*table.game.rivals.get("popularity", ()), *[0] * 3][: table.game.players - 1]
    leads = [popularity - known(table.accounts["popularity"]) for popularity in rivals]
    if 0 in leads:
        table.rules.cite(TIES)
    return leads


def _leads_rivals(table: Table) -> bool:
    rumors = table.game.players > 1 and event(table) == "vicious rumors"
    # The rumors put the leader first in turn order, so the runner-up is now last.
    ahead = sum(lead > 0 for lead in _leads(table))
    return ahead == int(rumors and table.rules.reading(LEADER) == "by-turn-order")


def _leader(tables: list[Table]) -> int:
    """At a whole table. Of equals, the later in turn order."""
    last = len(tables) - 1
    best = max(range(len(tables)), key=lambda seat: (known(tables[seat].accounts["popularity"]), seat))
    doubt = best != last and WOMAN in university(tables[0])
    return last if doubt and tables[0].rules.reading(LEADER) == "by-turn-order" else best


def _publish(table: Table, leads: Callable[[Table], bool]) -> None:
    if left := (row := university(table)).count(WOMAN):
        set_university(table, [None if piece == WOMAN else piece for piece in row])
        if leads(table):
            gain(table, -left * table.rules.number(PUBLICITY), PUBLICITY, "pregnant women left waiting")


@page.on(Moment.BEFORE_MOVE, PUBLICITY)
def _bad_publicity(table: Table) -> None:
    _publish(table, _leads_rivals)


@page.on(Moment.AFTER_CARE, FAILED)
def _go_home(table: Table) -> None:
    for place, woman, n in table.everyone(WOMAN.kind):
        gain(table, -n * table.rules.number(FAILED), FAILED, f"pregnant woman untreated at {place}")
        depart(table, woman, place, n)


def _between(above: int, most: int) -> Callable[[Decision], bool]:
    return lambda written: above < (written.number or 0) <= most


def _invite(form: Form, table: Table) -> None:
    row = university(table)
    if WOMAN in row:
        return
    pieces, free = table.rules.number(PIECES), row.count(None)
    most = min(len(row), pieces)
    forbid(table, form, _between(most, pieces), EXTRA_SPACES, f"the university has {len(row)} spaces")
    if free < most and table.rules.reading(SPACES) == "vacant":
        forbid(table, form, _between(free, most), SPACES, f"{free} of the university's spaces are vacant")
        most = free
    fewest = min(int(table.rules.reading(FEWEST) == "one"), most)
    women = min(max(table.rules.rivals("pregnant women"), fewest), most)
    if all(lead >= 0 for lead in _leads(table)):
        women = table.chooser.pick(table, [form(number=n) for n in range(fewest, most + 1)]).number or 0
    doctors = [piece for piece in row if piece]
    for displaced in doctors[len(row) - women :]:
        put_back(table, DOCTORS, displaced)
    set_university(table, [*[*doctors, *[None] * free][: len(row) - women], *[WOMAN] * women])


FIRST = page.declare(Form("start with {number} pregnant women|woman", PIECES, "any"))
NEXT = page.declare(Form("invite {number} pregnant women|woman", PIECES, "admin"))
page.on(Moment.BEFORE_NEW_GAME, PIECES)(partial(_invite, FIRST))
page.on(Moment.BEFORE_BOARDS, PIECES)(partial(_invite, NEXT))


page.declare(Effect((_rush,), popularity=RUSHED, brings=(WOMAN,)))
page.declare(Effect((_go_home,), removes=(WOMAN.kind,)))
page.declare(Effect((PIECES, PUBLICITY), stirs=("doctors",)))
page.declare(Seen(lambda table: {"popularity": table.accounts["popularity"]}))
page.declare(Once(_bad_publicity, _leader, partial(_publish, leads=lambda _: True)))
page.declare(Reach(()))
