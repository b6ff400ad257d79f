"""Inside the Clinic, the adult module: its bookkeeping only, in neutral words.

Off-duty staff meet other adults in restrooms. Each encounter takes time, scores on its own track,
and leaves a restroom to clean.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, permutations, product

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument
from clinic_solver.model.declarations.kinds import Bar, Counter, Limit, PersonKind, Seat
from clinic_solver.model.declarations.points import Fact, Resolution, Scene
from clinic_solver.model.declarations.procedures import Moment, Quantity, Shortcut, Start
from clinic_solver.model.declarations.sharing import Own, Victory
from clinic_solver.model.declarations.sources import ASSUMED, structural
from clinic_solver.model.expressions.terms import (
    Num,
    all_of,
    any_of,
    either,
    equal,
    high,
    known,
    maximum,
    minimum,
    total,
    within,
)
from clinic_solver.model.referee.decisions import Answers, Choice, Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import RED, Person
from clinic_solver.model.state.position import OUTSIDE
from clinic_solver.model.state.survey import Survey

from ..base.accounts import spend_time
from ..base.business import UPKEEP
from ..base.components import TOP_FLOOR, UPKEEPS, module
from ..base.facts import ON_DUTY, PERSON, ROOM
from ..base.movement import TRIP, find_route
from ..base.refusals import forbid
from ..base.setup import START_MONEY
from ..base.transfers import transfer

page = Expansion("Inside the Clinic", "XP", adult=True)

OFF_DUTY = {
    "off-duty doctor": "lustful doctor",
    "off-duty nurse": "lubricious nurse",
    "off-duty secretary": "seductive secretary",
}
# The closed list of who may take part. All are adults.
PATIENTS = ("patient", "pregnant woman", "pop star")
DOCTORS = ("doctor", "workaholic doctor", "surgeon", "bariatric surgeon", "plastic surgeon", "gynecologist")
OTHERS = ("nurse", "orderly", "janitor", "ceo", "secretary", "stretcher team")
TEAM = "stretcher team"
ADULTS = (*PATIENTS, *DOCTORS, *OTHERS)

START = page.rule(
    "inside.start", "Setup", "A player starts with four unpaid off-duty staff, their cars and a restroom."
)
MONEY = page.number("inside.money", 30, "Setup", "Money at the start.")
BUILD = page.rule(
    "inside.restroom", "Build", "A restroom is a bonus build, one to a floor, never adjacent to another."
)
PRICE = page.number("price.restroom", 1, "Build", "A restroom costs this, plus $1 for each floor up.")
TILES = page.number("stock.restroom", 4, "Setup", "Restrooms for each player.")
KEEP = page.number("upkeep.restroom", 1, "Expenses", "Upkeep of each restroom.")
HOSTS = page.number(
    "capacity.restroom.off-duty", 2, "Move", "Off-duty staff in a restroom; they go nowhere else."
)
GUESTS = page.number(
    "capacity.restroom.guest", 2, "Move", "Other adults in a restroom, who come from a module in no time."
)
PAIRS = page.rule(
    "inside.pairs",
    "Move",
    "Off-duty doctors meet patients, off-duty nurses doctors, off-duty secretaries any listed adult.",
)
PAIRED = page.rule(
    "inside.paired", ASSUMED, "As many pairs as can form do, each person in one; special doctors are doctors."
)
CRITICAL = page.reading(
    "inside.critical",
    77,
    "another-piece red-patients",
    "Who the critical patients are, who take no part: a piece from another box, or red patients.",
)
NO_TEAMS = page.rule(
    "inside.teams", ASSUMED, "A stretcher team moves only with its patient, so it never reaches a restroom."
)
HOSTS_STAY = page.rule(
    "inside.staying",
    ASSUMED,
    "In Admin off-duty staff stay where they are, and no guest returns to a restroom.",
)
DURATION = page.number("time.encounter", 2, "Move", "Time for an encounter.")
SCRUB = page.number(
    "time.cleaning", 2, "Expenses", "Time to clean a used restroom, beside the orderly's walk."
)
DIRTY_FEE = page.number("inside.dirty", 6, "Expenses", "Upkeep of a used restroom that no orderly can clean.")
BACK = page.rule(
    "inside.return", "Admin", "Guests who had an encounter go back to any modules with room, in no time."
)
BONUS = [
    page.number(f"inside.bonus-{n}", n * (n + 1) // 2, "End of the Game", f"Encounters for {n} restroom(s).")
    for n in (1, 2, 3, 4)
]
WINS = page.rule(
    "inside.winner", "End of the Game", "The most encounters win; the final score only breaks a tie."
)
TIMED = page.reading(
    "encounter-time", 21, "per-encounter per-restroom per-person", "What the 2 time is charged for."
)
DIRT = page.reading(
    "dirty-restroom", 22, "each once added", "The $6: for each in place of its $1, once in all, or on top."
)
WALK = page.reading(
    "off-duty-travel", 23, "walk free", "Whether off-duty staff spend time to reach a restroom."
)
END = page.reading(
    "restroom-score", 24, "added not-added", "Whether restrooms add encounters before the winner is found."
)
ABSENT = page.reading(
    "effects-from-restroom", 58, "persist off", "Whether a CEO, surgeon or janitor there still counts."
)
WAIVED = page.reading(
    "ceo-and-cleaning", 59, "waived due", "Whether a CEO waives the $6 for a dirty restroom."
)
REPLACED = page.rule(
    "inside.dirty-replaces",
    ASSUMED,
    "A dirty restroom's fee takes the place of its usual upkeep (the least, if it varies by floor).",
)
SEVERAL = page.declare(
    structural(
        "inside.restrooms-an-action",
        71,
        "any-number one",
        "How many restrooms one Build action may add.",
        "69th Pink Extension, Inside the Clinic",
    )
)

ENCOUNTERS = page.declare(Counter("encounters", "Encounters so far."))
DIRTY = page.declare(Counter("dirty restrooms", "Used restrooms that nobody cleaned.", each_round=True))
CLEAN = page.declare(
    Form(
        "clean {place} [from {origin}]",
        SCRUB,
        "business",
        also=("clean [restroom] [at] {place} [with|by orderly] [from|in|at {origin}]",),
    )
)
RETURN = page.declare(Form("return {who} [from {origin}] to {place}", BACK, "admin"))


def _adult(x: Scene) -> bool:
    """A patient who was a baby keeps the children's service, and is never a guest."""
    service = x.rules.services.get(x.person.service or "")
    if x.person.kind == TEAM:
        x.rules.cite(NO_TEAMS)
    return x.person.kind in ADULTS and not (service and service.takes)


for _name, _printed in OFF_DUTY.items():
    page.declare(PersonKind(_name, START, aliases=(_printed,)))
_STAFF = [(Person(name), OUTSIDE) for name in ("off-duty doctor", *OFF_DUTY)]
page.declare(Limit(START, Person("off-duty doctor"), lambda _: 2))
for _name in ("off-duty nurse", "off-duty secretary"):
    page.declare(Limit(START, Person(_name), lambda _: 1))
page.declare(Start(START, ("restroom",), lambda _: _STAFF, touching=True))
page.sets(START_MONEY, MONEY, MONEY)
page.declare(
    module(
        "restroom",
        BUILD,
        "restroom",
        price=PRICE,
        upkeep=KEEP,
        stock=lambda x: x[TILES],
        one_per_floor=True,
        bonus="always",
        assumes=(SEVERAL,),
        apart=BUILD,
        one_an_action=SEVERAL,
        aliases=("rest room", "bathroom", "toilet"),
    )
)
page.declare(Seat(HOSTS, "restroom", "off-duty", tuple(OFF_DUTY), HOSTS))
page.declare(Seat(GUESTS, "restroom", "guest", ADULTS, GUESTS, who=_adult))
page.declare(Shortcut(GUESTS, "restroom", _adult, lambda x: isinstance(x.place, Space)))
page.declare(
    Bar(
        NO_TEAMS,
        "moves only with a patient",
        lambda x, to, _: (x.person.kind, to) == (TEAM, "restroom"),
    )
)
page.sets(TRIP, 0, WALK, when=lambda x: x[PERSON] in OFF_DUTY and x[WALK] == "free")
page.sets(ON_DUTY, 0, ABSENT, when=lambda x: x[ROOM] == "restroom" and x[ABSENT] == "off")


def _pairs(crowd: Mapping[Person, Num]) -> Num:
    """The most that can form. An off-duty secretary takes any guest whom the others leave."""

    def count(*kinds: str) -> Num:
        return total(n for person, n in crowd.items() if person.kind in kinds)

    doctors, nurses, secretaries = map(count, OFF_DUTY)
    own = minimum(doctors, count(*PATIENTS)) + minimum(nurses, count(*DOCTORS))
    return minimum(own + secretaries, count(*ADULTS))


def _encounters(table: Table, people: Mapping[Place, Mapping[Person, Num]]) -> dict[Space, Num]:
    def takes_part(person: Person) -> bool:
        return (person.kind, person.colour) != ("patient", RED) or table.rules.reading(
            CRITICAL
        ) != "red-patients"

    counts = {
        room.space: _pairs({who: n for who, n in people.get(room.space, {}).items() if takes_part(who)})
        for room in table.survey.working("restroom")
    }
    return {space: n for space, n in counts.items() if high(n) > 0}


@page.on(Moment.AFTER_MOVE, PAIRS)
def _meet(table: Table) -> None:
    for space, pairs in _encounters(table, table.people).items():
        table.rules.cite(PAIRS)
        table.rules.cite(PAIRED)
        charged = {"per-encounter": pairs, "per-restroom": minimum(pairs, 1), "per-person": 2 * pairs}
        time = charged[table.rules.reading(TIMED)] * table.rules.number(DURATION)
        spend_time(table, time, DURATION, f"restroom at {space}")
        table[ENCOUNTERS] += pairs


def _tour(survey: Survey, home: Space, rooms: Sequence[Space]) -> int:
    """The quickest way round the restrooms and back."""
    routes = (find_route(survey, "orderly", [home, *order, home]) for order in permutations(rooms))
    return min(route.time for route in routes if route)


def _walking(survey: Survey, duties: Mapping[Decision, Num]) -> Num:
    time: Num = 0
    for home in dict.fromkeys(duty.origin for duty in duties):
        assert isinstance(home, Space)
        own = {duty.space: n for duty, n in duties.items() if duty.origin == home}
        for rooms in (rooms for size in range(1, len(own) + 1) for rooms in combinations(own, size)):
            exactly = all_of(equal(n, int(room in rooms)) for room, n in own.items())
            time += 0 if exactly is False else either(exactly, _tour(survey, home, rooms))
    return time


@page.on(Moment.AFTER_CARE, SCRUB)
def _clean(table: Table) -> None:
    survey, used = table.survey, _encounters(table, table.began)  # a guest may have gone home since
    homes = {room.space: table.count("orderly", place=room.space) for room in survey.working("supply room")}
    able = {
        room: [h for h, n in homes.items() if high(n) > 0 and find_route(survey, "orderly", [h, room])]
        for room in used
    }

    def quickest(written: Answers) -> Answers:
        rest = [room for room in used if able[room] and all(duty.place != room for duty in written)]
        plans = (
            {CLEAN(place=r, origin=h): 1 for r, h in zip(rest, hs, strict=True)}
            for hs in product(*map(able.__getitem__, rest))
        )
        return min(plans, key=lambda plan: known(_walking(survey, {**written, **plan})))

    duties = table.choose(
        Choice((CLEAN,), {CLEAN(place=r, origin=h): 1 for r in used for h in able[r]}, default=quickest)
    )
    for room in used:
        due = (used[room] > 0) & any_of(homes[home] > 0 for home in able[room])
        cleaners = total(n for duty, n in duties.items() if duty.place == room)
        table.require(equal(cleaners, either(due, 1)), SCRUB, f"{room} is cleaned once", room)
        for home in able[room]:
            table.require(
                duties.get(CLEAN(place=room, origin=home), 0) <= homes[home],
                SCRUB,
                f"no orderly is at {home}",
                home,
            )
        table[DIRTY] += maximum(minimum(used[room], 1) - cleaners, 0)
        spend_time(table, cleaners * table.rules.number(SCRUB), SCRUB, f"cleaning {room}")
    spend_time(table, _walking(survey, duties), SCRUB, "orderlies to the restrooms and back")


def _usual_upkeep(x: Scene) -> int:
    return min(
        known(UPKEEPS.of(x.rules, x.rules.tiles["restroom"], f)) for f in range(x.rules.ask(TOP_FLOOR) + 1)
    )


UNCLEANED: Fact[Num] = Fact("dirty restrooms", 0, lambda x: x.table[DIRTY], hi=4)
page.adds(
    UPKEEP,
    lambda x: x[DIRTY_FEE] * (1 if x[DIRT] == "once" else x[UNCLEANED]),
    DIRTY_FEE,
    when=lambda x: x[UNCLEANED] > 0,
)
page.adds(
    UPKEEP,
    lambda x: -_usual_upkeep(x) * x[UNCLEANED] * (x[DIRT] != "added"),
    REPLACED,
    when=lambda x: x[UNCLEANED] > 0,
)
page.orders(UPKEEP, REPLACED.id, "ceo.upkeep", REPLACED)
page.orders(UPKEEP, DIRTY_FEE.id, "ceo.upkeep", WAIVED, Resolution.IN_ORDER, Resolution.REVERSED)


def _send_back(table: Table, space: Space, modules: Sequence[Space]) -> None:
    """Where a host had a choice of guests, the player says whom they met by saying who goes back."""
    crowd = {p: n for p, n in table.at(space).items() if p.kind != TEAM}  # a team goes outside anyway
    pairs = _pairs(crowd)
    undecided = {person: n for person, n in crowd.items() if person.kind in ADULTS}
    paired = {person: n for person, n in crowd.items() if person.kind in OFF_DUTY}  # the hosts, so far
    so_far: Num = 0
    for person in list(undecided):
        n = undecided.pop(person)
        most = within(_pairs({**paired, person: n}) - so_far, 0, high(n))
        if high(most) > 0:
            least = within(pairs - _pairs({**paired, **undecided}), 0, high(n))
            table.rules.cite(BACK)
            table.take(person, space, most)
            left = transfer(table, RETURN, person, space, most, dict.fromkeys(modules, person), most - least)
            table.put(person, space, left)
            paired[person] = within(maximum(most - left, least), 0, high(n))
            so_far += paired[person]


@page.on(Moment.RETURN, BACK)
def _go_back(table: Table) -> None:
    restrooms = [room.space for room in table.survey.working("restroom")]

    def stays(written: Decision) -> bool:
        return written.person.kind in OFF_DUTY or written.place in restrooms

    forbid(table, RETURN, stays, HOSTS_STAY, "only guests go back, and not to a restroom")
    for space in restrooms:
        _send_back(table, space, [other for other in table.survey.modules if other not in restrooms])


def _victory(table: Table) -> Num:
    restrooms = min(table.clinic.count("restroom"), len(BONUS))
    added = restrooms and table.rules.reading(END) == "added"
    return table[ENCOUNTERS] + (table.rules.number(BONUS[restrooms - 1]) if added else 0)


page.declare(
    Quantity("victory", "This module's own victory track: encounters, and the bonus for restrooms.", _victory)
)


page.declare(Argument("running_costs", "dirty_restrooms", UNCLEANED, 4))
page.declare(Effect((PAIRS, SCRUB, BACK)))
page.declare(Own(("restroom",)))
page.declare(Victory(WINS, _victory))
