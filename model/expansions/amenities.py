"""Amenities: doctors, nurses and orderlies can spend the round in the cafeteria or the dormitory."""

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Bar, Pile, Zone
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.declarations.procedures import Moment, Shortcut
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sharing import Own
from clinic_solver.model.declarations.sources import ASSUMED, reported
from clinic_solver.model.expressions.terms import Num, high, known, total
from clinic_solver.model.referee.decisions import Choice, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import OUTSIDE

from ..base.accounts import spend_time
from ..base.admin import NEXT_LEVEL
from ..base.facts import COLOUR, ROOM
from ..base.hire import STUDY

page = Expansion("Amenities", "X1")
STAFF = ("doctor", "nurse", "orderly")
AMENITIES = ("cafeteria", "dormitory")

BREAK = page.rule(
    "amenities.break",
    "Move",
    "Doctors, nurses and orderlies not just hired may take a break, by an entrance, never a helipad.",
)
LEAVING = page.number("time.break", 1, "Move", "Time to reach an entrance for a break, from anywhere.")
GROUP_TIME = page.number(
    "time.break-group", 1, "Move", "Time for a group to go to an amenity, or to come back."
)
GROUP = page.number("amenities.group", 3, "Move", "The most people in one group.", least=1)
MEAL = page.number("amenities.meal", 6, "Cafeteria Income", "Savings for each person in the cafeteria.")
REST = page.number(
    "amenities.rest", 1, reported("H9X"), "Levels gained in the dormitory and the university, by one chart."
)
LUNCH = page.rule("amenities.lunch", "Administration", "A doctor in the cafeteria keeps their level.")
BREAK_TIME = page.reading("break-time", 3, "per-person per-group", "Who pays the time to reach the entrance.")
SLEEPERS = page.reading(
    "dormitory", 48, "doctors anyone", "Who may go to the dormitory; only doctors come back."
)
AGAIN = page.reading(
    "break-again", 49, "at-once after-coming-in", "When staff back from a break may take the next."
)
ORDINARY = page.rule(
    "amenities.special-doctors", ASSUMED, "Workaholics, surgeons and other special doctors take no break."
)

RESTED = page.declare(Pile("not just hired", BREAK, "doctor", also=STAFF))  # of those outside
WAKE = page.declare(Form("wake {who}", GROUP_TIME, "admin", also=("wake|return {who} from|in dormitory",)))
page.declare(Zone("cafeteria", BREAK, STAFF, aliases=("canteen",)))
page.declare(Zone("dormitory", BREAK, STAFF, aliases=("dorm",)))


def _old_hands(table: Table) -> tuple[Person, ...]:
    """The staff outside, if the rules let those who are not new take a break from there."""
    waiting = [p for p, n in table.at(OUTSIDE).items() if p.kind in STAFF for _ in range(known(n))]
    return tuple(waiting) if waiting and table.rules.reading(AGAIN) == "at-once" else ()


@page.on(Moment.ROUND_START, AGAIN)
def _note_who_is_not_new(table: Table) -> None:
    """Before the round's event, whose nurse and evacuees must come in."""
    table.piles[RESTED.name] = _old_hands(table)


@page.on(Moment.BEFORE_MOVE, AGAIN)
def _judge_a_typed_position(table: Table) -> None:
    if table.piles.get(RESTED.name):
        return
    if table.done and "hire" not in table.done and not table.tracks.get("events"):
        table.piles[RESTED.name] = _old_hands(table)
    elif not table.done and known(table.count(*STAFF, place=OUTSIDE)):
        table.note(f"Staff outside count as just hired, unless listed under '{RESTED.name}'.")


def _may_leave(x: Scene) -> bool:
    free = isinstance(x.place, Space) or (
        x.place == OUTSIDE and x.person in x.table.piles.get(RESTED.name, ())
    )
    return free and bool(x.survey.clinic.entrances)


def _special_doctor(x: Scene) -> bool:
    kind = x.rules.people.get(x.person.kind)
    return kind is not None and kind.doctor and kind.name not in STAFF


def _may_eat(x: Scene) -> bool:
    if _special_doctor(x):
        x.rules.cite(ORDINARY)
    return x.person.kind in STAFF


def _may_sleep(x: Scene) -> bool:
    return x.person.kind == "doctor" or (x.person.kind in STAFF and x[SLEEPERS] == "anyone")


def _too_soon(x: Scene) -> bool:
    return x.person.kind in STAFF and x.place == OUTSIDE and x[AGAIN] == "after-coming-in"


def _sleepless(x: Scene) -> bool:
    return x.person.kind in STAFF and not _may_sleep(x)


def _own_time(x: Scene) -> int:
    return x[LEAVING] if x[BREAK_TIME] == "per-person" else 0


def _group_time(x: Scene) -> int:
    """On the way out."""
    return x[GROUP_TIME] + x[LEAVING] - _own_time(x)


for _zone, _serves in (("cafeteria", _may_eat), ("dormitory", _may_sleep)):
    page.declare(Shortcut(BREAK, _zone, _serves, _may_leave, _own_time, group=_group_time))
page.declare(Bar(ORDINARY, "takes no break", lambda x, to, _: to in AMENITIES and _special_doctor(x)))
page.declare(Bar(SLEEPERS, "would never wake", lambda x, to, _: to == "dormitory" and _sleepless(x)))
page.declare(Bar(AGAIN, "must come in before a break", lambda x, to, _: to in AMENITIES and _too_soon(x)))
page.sets(STUDY, REST, REST)
page.sets(NEXT_LEVEL, lambda x: x[COLOUR] + x[REST], REST, when=lambda x: x[ROOM] == "dormitory")
page.sets(NEXT_LEVEL, lambda x: x[COLOUR], LUNCH, when=lambda x: x[ROOM] == "cafeteria")


def _travel(table: Table, people: Num, text: str, outbound: bool = False) -> None:
    if high(people) > 0:
        x = table.scene()
        each = _group_time(x) if outbound else x[GROUP_TIME]
        spend_time(table, (people + x[GROUP] - 1) // x[GROUP] * each, GROUP_TIME, text)


@page.on(Moment.AFTER_MOVE, BREAK)
def _go_on_break(table: Table) -> None:
    breaks = {move: n for move, n in table.moved.items() if move.place in AMENITIES}
    rested = table.piles.pop(RESTED.name, ())
    for person in dict.fromkeys(move.person for move in breaks):
        going = total(n for move, n in breaks.items() if (move.who, move.origin) == (person, OUTSIDE))
        table.require(
            going <= rested.count(person), BREAK, f"a {person} who was just hired takes no break", OUTSIDE
        )
    for zone in AMENITIES:
        _travel(
            table, total(n for move, n in breaks.items() if move.place == zone), f"groups to the {zone}", True
        )


@page.on(Moment.AFTER_BUY, MEAL)
def _pay_for_meals(table: Table) -> None:
    if high(diners := table.count(*STAFF, place="cafeteria")) > 0:
        table.post("money", diners * table.rules.number(MEAL), MEAL, "cafeteria")


def _return(table: Table, zone: str, people: dict[Person, Num]) -> None:
    for person, n in people.items():
        table.require(n <= table.at(zone)[person], BREAK, f"the {zone} has too few of the {person}", zone)
        table.take(person, zone, n)
        table.put(person, OUTSIDE, n)
    _travel(table, total(people.values()), f"groups back from the {zone}")


@page.on(Moment.RETURN, BREAK)
def _come_back(table: Table) -> None:
    sleepers = {WAKE(who=p): int(high(n)) for p, n in table.at("dormitory").items() if p.kind == "doctor"}
    woken = table.choose(Choice((WAKE,), sleepers))
    _return(table, "dormitory", {decision.person: n for decision, n in woken.items()})
    _return(table, "cafeteria", table.at("cafeteria"))


page.declare(Effect((_pay_for_meals,), savings=MEAL, per=STAFF))
page.declare(Effect((BREAK, AGAIN)))
page.declare(Own((RESTED.name,)))
page.declare(Reach(()))
