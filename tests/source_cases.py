"""Plays that rest on one rule, with the standing that the rulebooks give it."""

from tabletop import Tabletop

ACTS = {"step": "actions"}
TOWER = {"A1.1": "supply room", "A1.2": "treatment room", "A1.3": "supply room"}
RESTROOM = Tabletop("inside the clinic").but(tiles={"B2": "restroom", "A1.1": "restroom"})
COUPLE = {"B2": "off-duty doctor, white patient"}
BABIES = Tabletop("pediatrics", **ACTS)


def case(rule, standing, game, *play, **keys):
    return rule, standing, game.but(**keys), play


def too_many(rule, page, people, **keys):
    return case(rule, "book", Tabletop(page), people={"outside": people}, **keys)


# The rule that refuses each play.
REFUSED = [
    case(
        "pediatrics.shifts", "assumed", BABIES, "shift cardiology 4 down", notepad={"cardiology": ["white"]}
    ),
    case("pediatrics.room-colour", "assumed", BABIES, "build pediatric treatment room at B1.1"),
    case("inside.staying", "assumed", RESTROOM, "return off-duty doctor to A1.1", people=COUPLE),
    case("inside.staying", "assumed", RESTROOM, "return patient to A1.1", people=COUPLE),
    case(
        *("inside.teams", "assumed", RESTROOM.but("stretcher bearers")),
        *("move white patient to B1 by stretcher", "move stretcher team to B2"),
        people={"outside": "stretcher team", "pre-admissions": "white psychiatry patient"},
    ),
    case("inside.restroom", "book", RESTROOM, "build restroom at A1.2", **ACTS),
    case("roof-limit", "assumed", Tabletop("satellite tv", **ACTS), "build dish at A1.4", tiles=TOWER),
    case("top-floor", "book", Tabletop(**ACTS), "build treatment room at A1.4", tiles=TOWER),
    case(
        *("spaces-for-women", "assumed", Tabletop("obstetrics"), "invite 1 pregnant woman"),
        step="admin",
        university=["yellow", "white"],
    ),
    case("stock.pregnant-woman", "book", Tabletop("obstetrics"), "invite 4 pregnant women", players=4),
    case(
        *("amenities.special-doctors", "assumed", Tabletop("amenities", "workaholics")),
        "move workaholic to cafeteria",
        people={"A1": "workaholic"},
    ),
    case(
        *("amenities.break", "book", Tabletop("amenities", "janitors"), "move janitor to cafeteria"),
        people={"A1": "janitor"},
    ),
    case("ceo.hubs", "book", Tabletop("ceo", **ACTS), "hire ceo", round=3),
    case(
        *("hospice.no-helipad", "book", Tabletop("hospice"), "move elder to B1 via B1.1"),
        tiles={"B1.1": "helipad"},
        people={"hospice": "elder"},
    ),
    case(
        *("utility-work", "book", Tabletop("utility work"), "move nurse to A1 via A2"),
        tiles={"A2": "utility work"},
        people={"outside": "nurse"},
    ),
    case(
        *("specials.apart", "book", Tabletop("new special modules", **ACTS), "build laboratory at A3"),
        tiles={"A2": "finance"},
    ),
    case("pediatrics.tiles", "book", BABIES, "build pediatric hub at D3", tiles={"A3": "pediatric hub"}),
    case(
        *("gynecologists.alone", "book", Tabletop("gynecologists"), "move gynecologist to B1"),
        people={"outside": "gynecologist"},
    ),
    case("own-service", "reported", Tabletop(), people={"B1": "white cardiology patient"}),
    case("scanner.build", "book", Tabletop("scanner", **ACTS), "build scanner at B1"),
    case("coffeemaker.build", "book", Tabletop("coffee", **ACTS), "build coffee at A1", "build coffee at B1"),
    case(
        *("coffeemaker.choice", "book", Tabletop("coffee"), "move nurse to A1 without coffee"),
        people={"outside": "nurse"},
    ),
    case("ambulance.colours", "book", Tabletop("ambulance"), ambulances=["red"]),
    case("ambulance.colours", "book", Tabletop("ambulance"), ambulances=["white", "orange"]),
    case("university.one-surgeon", "book", Tabletop("surgeon"), university=["blue", "blue"]),
    case(
        "university.one-workaholic-doctor", "book", Tabletop("workaholics"), university=["purple", "purple"]
    ),
    too_many("one-ceo", "ceo", "2 ceos"),
    too_many("one-gynecologist", "gynecologists", "2 gynecologists"),
    too_many("one-bariatric-surgeon", "obesity", "2 bariatric surgeons"),
    too_many("cosmetic.start", "cosmetic", "2 plastic surgeons"),
    too_many("cosmetic.start", "cosmetic", "5 red stars"),
    too_many("pieces.stretcher-team", "stretcher", "9 stretcher teams"),
    too_many("pieces.janitor", "janitors", "9 janitors"),
    too_many("pieces.secretary", "secretaries", "10 secretaries"),
    too_many("pieces.surgeon", "surgeon", "5 surgeons"),
    too_many("pieces.workaholic-doctor", "workaholics", "5 workaholics"),
    too_many("inside.start", "inside the clinic", "3 off-duty doctors"),
    too_many("stock.pregnant-woman", "obstetrics", "4 pregnant women"),
    too_many("gynecologists.women", "gynecologists", "3 pregnant women"),
    too_many("pediatrics.babies", "pediatrics", "4 babies"),
    too_many("obesity.patients", "obesity", "5 obese patients"),
    case("capacity.hospice", "book", Tabletop("hospice"), people={"hospice": "4 elders", "B1": "elder"}),
]

FULL = {"psychiatry": ["white"] * 4, "cardiology": ["white"] * 4}
ELDER = {"hospice": "elder"}
# A rule that each legal play uses.
LISTED = [
    case("admin.order", "assumed", Tabletop()),
    case("start.bonus-orderly", "assumed", Tabletop().new_game(), "take orderly bonus"),
    case(
        "virus-on-the-notepad", "assumed", Tabletop("virus"), step="admin", virus=["psychiatry"], notepad=FULL
    ),
    case("full-row-draw", "assumed", BABIES, notepad=FULL),
    case(
        *("pillars-in-buildings", "assumed", Tabletop("pillars")),
        tiles={"A1.1": "pillar", "A1.2": "cardiology hub"},
    ),
    case(
        *("obese-at-a-scanner", "assumed", Tabletop("scanner", "obesity")),
        tiles={"A1": "psychiatry hub, scanner"},
        people={"A1": "obese patient"},
    ),
    case(
        "obesity.one-hub", "assumed", Tabletop("obesity"), players=2, tiles={**TOWER, "A1.2": "bariatric hub"}
    ),
    case(
        *("obesity.full-row", "assumed", Tabletop("obesity", "new appointments")),
        notepad={"cardiology": ["white"] * 5},
    ),
    case(
        "cosmetic.no-car",
        "assumed",
        Tabletop("cosmetic"),
        "admit red star",
        people={"vip": "red star"},
        **ACTS,
    ),
    case(
        *("obstetrics.place", "assumed", Tabletop("obstetrics"), "move woman to B1"),
        people={"outside": "pregnant woman"},
    ),
    case("hospice.capacity", "book", Tabletop("hospice"), "move elder to B1", people=ELDER),
    case(
        *("hospice.no-service", "assumed", Tabletop("hospice"), "move elder to A2"),
        tiles={"A2": "operating room"},
        people=ELDER,
    ),
    case("laboratory", "reported", Tabletop(), tiles={"A2": "lab"}, people={"A2": "white doctor"}),
    case("laboratory.red-doctor", "assumed", Tabletop(), tiles={"A2": "lab"}, people={"A2": "red doctor"}),
    case("amenities.rest", "reported", Tabletop("amenities"), people={"dormitory": "white doctor"}),
]
