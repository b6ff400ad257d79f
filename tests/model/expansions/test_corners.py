"""Corners of the expansions' pages that ordinary play seldom reaches."""

import pytest
from support import checked, legal

WARD = "A1: psychiatry hub, B1: treatment room, C1: supply room"


def table(pages, *lines, tiles=""):
    clinic = f"clinic: {{{WARD}{', ' * bool(tiles)}{tiles}}}"
    return "\n".join([f"expansions: [{pages}]", clinic, "entrances: [B1 north]", *lines, ""])


def acting(pages, play, *lines, tiles=""):
    return table(pages, "step: actions", f"play: [{play}]", *lines, tiles=tiles)


THREE_HUBS = "A3: cardiology hub, D3: psychiatry hub"
DIRTY = "people: {A2: [off-duty nurse, white doctor], C1: [orderly]}"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (acting("ceo", "hire ceo", "round: 3"), "needs a clinic with 3 hubs"),
        (acting("ceo", "hire ceo", "round: 2", tiles=THREE_HUBS), "no CEO is on offer in round 2"),
        (acting("ceo, round vii", "hire ceo", "round: 7", tiles=THREE_HUBS), "no CEO is on offer in round 7"),
        (
            acting("ceo", "hire ceo", "round: 3\nplayers: 2\nrivals: {hired ceo: 1}", tiles=THREE_HUBS),
            "no CEO is on offer",
        ),
        (acting("ceo", "hire ceo", "round: 3\npeople: {C1: [ceo]}", tiles=THREE_HUBS), "already has a CEO"),
        (table("ceo", "people: {C1: [orderly]}", "play: [fire orderly]"), "cannot go that way"),
        (acting("janitors", "hire janitor", "people: {A1: [2 janitor]}"), "no janitors are left"),
        (
            acting(
                "janitors", "hire janitor", "players: 2\npeople: {A1: [janitor]}\nrivals: {hired janitor: 3}"
            ),
            "no janitors are left",
        ),
        (acting("", "hire nurse", "players: 2\nrivals: {hired nurse: 2}"), "nurses are all hired"),
        (acting("gynecologists", "hire gynecologist", "university: [red]"), "has no white doctor"),
        (
            acting(
                "gynecologists", "hire gynecologist", "university: [white]\npeople: {outside: [gynecologist]}"
            ),
            "already has a gynecologist",
        ),
        (
            acting("gynecologists", "admit pregnant woman", "players: 2\nrivals: {women admitted: 3}"),
            "no pregnant woman is left",
        ),
        (
            acting("obstetrics", "rush pregnant woman", "university: [red]"),
            "no pregnant woman is in the university",
        ),
        (
            acting("obstetrics", "hire pregnant woman", "university: [pregnant woman]"),
            "no pregnant woman is for hire",
        ),
        (acting("pharmacy", "buy capsule", "pharmacy: [red, white]"), "name the colour of a capsule"),
        (
            acting("ambulance", "admit white patient by ambulance", "ambulances: [white]"),
            "and an open service",
        ),
        (
            acting(
                "cosmetic surgery", "admit pop star", "people: {vip parking: [red pop star, white pop star]}"
            ),
            "name the colour of a star",
        ),
        (table("morgue", "so far: {bodies: 1}"), "morgue space for 0 bodies"),
        (table("morgue", "so far: {bodies: 5}", tiles="C2: morgue"), "morgue space for 4 bodies"),
        (table("morgue", "so far: {bodies: 1, bodies without cars: 2}", tiles="C2: morgue"), "than bodies"),
        (table("morgue", tiles="D2: morgue"), "runs off the 4x3 board"),
        (table("morgue", tiles="C2: morgue, D3: garden"), "overlaps the tile at D3"),
        (table("morgue", tiles="A2: morgue, C2: morgue"), "the stock allows 1 morgue"),
        (table("pediatrics", "people: {pre-admissions: [baby]}"), "waits outside, not in pre-admissions"),
        (table("obesity institute", tiles="B1.1: bariatric hub"), "is below floor 2"),
        (table("hospice", "people: {hospice: [5 elder]}"), "hospice holds 4, not 5"),
        (table("hospice", "people: {hospice: [nurse]}"), "no nurse can be in hospice"),
        (
            table("utility work", tiles="A3: utility work").replace("B1 north", "A3 west"),
            "leads into utility work",
        ),
        (acting("utility work", "build utility work at D3"), "is not for sale"),
        (table("inside the clinic", tiles="A2: restroom, D3: restroom"), "is not the only one on floor 0"),
        (
            table("inside the clinic", DIRTY, "play: [clean A2, clean A2]", tiles="A2: restroom"),
            "is cleaned once",
        ),
        (
            table(
                "obesity institute",
                "people: {A1: [bariatric surgeon]}",
                "play: [dismiss 2 bariatric surgeons]",
            ),
            "has no other bariatric surgeon",
        ),
        (
            table(
                "amenities",
                "people: {A1: [white doctor]}",
                "play: [move doctor to dormitory, wake 2 doctors]",
            ),
            "has too few",
        ),
        (
            table("stretcher bearers", "people: {outside: [stretcher team]}", "play: [move team to A1]"),
            "not move alone",
        ),
        (table("", "cars: [A3 west and D3 east]"), "they do not meet at a corner"),
        (table("", "cars: [D3, D3, D3]", tiles="D3: parking"), "has room for 2 cars, not 3"),
        (table("", "notepad: {psychiatry: [red, red, red, red, red]}"), "row has 4 spaces"),
    ],
)
def test_a_refusal_names_its_cause(text, said):
    assert said in checked(text).reasons[0]


@pytest.mark.parametrize(
    "text",
    [
        acting("ceo", "hire ceo", "round: 6", tiles=THREE_HUBS),
        acting("janitors", "hire janitor", "players: 2\npeople: {A1: [janitor]}\nrivals: {hired janitor: 2}"),
        acting("", "hire nurse", "players: 2\nrivals: {hired nurse: 1}"),
        acting("gynecologists", "admit pregnant woman", "players: 2\nrivals: {women admitted: 2}"),
        table("morgue", "so far: {bodies: 4, bodies without cars: 4}", tiles="C2: morgue"),
        table("", "cars: [A3 west and A3 south, D3 and D3]", tiles="D3: parking"),
    ],
)
def test_the_last_legal_case(text):
    legal(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (table("gynecologists", "people: {B1: [baby]}"), 'count("car") == 0'),
        (table("pharmacy", "people: {A1: [red capsule]}"), 'count("car") == 0'),
        (table("cosmetic surgery", "people: {outside: [red pop star]}"), 'count("car") == 0'),
        (
            table("morgue", "so far: {bodies: 3, bodies without cars: 1}", tiles="C2: morgue"),
            'count("car") == 2',
        ),
        ("expansions: [hospice]\nstep: setup\n", 'count("elder") == 4 and income == 8'),
        ("expansions: [ambulance]\nplayers: 3\nstep: setup\n", 'count("patient", at="ambulances") == 4'),
        ("expansions: [pharmacy]\nplayers: 3\nstep: setup\n", 'count("capsule", at="pharmacy") == 3'),
        ("expansions: [inside the clinic]\nstep: setup\n", 'count("off-duty doctor") == 2 and victory == 1'),
        # Two rivals' limousines and one of ours pay $12 among three players.
        (
            table(
                "cosmetic surgery",
                "players: 3\nrivals: {limousines: 2}\npeople: {vip parking: [red pop star]}",
            ),
            "income == 4",
        ),
        # $3 of upkeep and $1 of wages, with nothing to pay them from.
        (table("", "money: 0\npopularity: 1\npeople: {A1: [nurse]}"), "popularity == -3 and money == 0"),
        (
            table("", "money: 0\npopularity: 1\nrules: {popularity-floor: zero}\npeople: {A1: [nurse]}"),
            "popularity == 0",
        ),
        (table("", "money: 0\npopularity: -2\nrules: {popularity-floor: zero}"), "popularity == -2"),
    ],
)
def test_a_round_ends_as_the_page_says(text, expected):
    assert checked(f"{text}expect:\n- |\n  {expected}\n").status == "legal"


def test_the_rows_of_the_notepad_come_in_the_books_order():
    rules = legal("expansions: [pediatrics, obesity institute]\nplayers: 4")._outcome.table.rules
    assert [(name, service.players) for name, service in rules.services.items()] == [
        *[("psychiatry", 1), ("cardiology", 1), ("ophthalmology", 2), ("orthopedics", 3), ("neurology", 4)],
        *[("pediatrics", 1), ("bariatric", 1)],
    ]


@pytest.mark.parametrize(
    ("rooms", "people", "reserved"),
    [
        ("A2: operating room, D3: operating room", "{}", "D3"),  # the starting room needs no hub
        ("A2: operating room, D3: operating room", "{A2: [plastic surgeon]}", "A2"),
        ("A2: operating room, D3: operating room", "{D3: [nurse]}", "A2"),
        ("A2: operating room, C1.1: operating room", "{}", "A2"),  # starting tiles are on the ground
    ],
)
def test_which_operating_room_is_taken_for_the_stars(rooms, people, reserved):
    result = legal(table("cosmetic surgery", f"people: {people}", tiles=rooms))
    assert f"The operating room at {reserved} is the one reserved for stars." in result.notes


@pytest.mark.parametrize(
    ("tiles", "people", "burnt"),
    [
        ("A2: treatment room, A3: supply room", "{A2: [white patient]}", "B1"),
        ("D3: treatment room", "{}", "D3"),
        ('A2: "treatment room, conveyor", A3: supply room', "{}", "B1"),
    ],
)
def test_arson_burns_the_room_that_is_least_missed(tiles, people, burnt):
    result = legal(acting("events", "", "events: {1: arson}", f"people: {people}", tiles=tiles))
    assert f"arson burns {burnt}" in result.defaults


def test_a_convention_promotes_the_lowest_doctor_by_default():
    people = "people: {A1: [orange doctor, yellow doctor]}"
    result = legal(acting("events", "", "events: {1: medical convention}", people))
    assert "convention promotes yellow doctor in A1" in result.defaults


def test_rumors_do_not_spare_a_solo_player_the_bad_publicity():
    rumors = (
        "round: 2\nevents: {2: vicious rumors}\nrules: {leader: by-turn-order}\nuniversity: [pregnant woman]"
    )
    assert legal(table("obstetrics, events", rumors)).values["popularity"] == -2


def test_only_one_operating_room_is_reserved():
    rooms = 'A2: "operating room, reserved", D3: "operating room, reserved"'
    assert "the stock allows 1 reserved" in checked(table("cosmetic surgery", tiles=rooms)).reasons[0]


def test_a_university_with_a_doctor_in_it_is_not_filled_up_at_set_up():
    result = checked("step: setup\nuniversity: [red]\ndeal: {doctors: [white]}\nplay: [hire white doctor]\n")
    assert "the university has red doctor" in result.reasons[0]


def test_a_new_nurse_takes_no_break_though_an_old_doctor_could():
    staff = "people: {outside: [nurse, white doctor]}\nnot just hired: [white doctor]"
    assert (
        "cannot go that way"
        in checked(table("amenities", staff, "play: [move nurse to cafeteria]")).reasons[0]
    )


def test_the_highest_misplaced_tile_is_named_first_and_a_wide_car_by_its_first_spot():
    assert checked(table("", tiles="A3.1: garden, D3.2: garden")).violation.place == "D3.2"
    assert checked(table("", "cars: [A3 west and D3 east]")).violation.place == "A3 west"
