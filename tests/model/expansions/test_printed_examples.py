"""The 22 examples that the three rulebooks print, in the order 2nd Extension, The Extension, Pink."""

import pytest
from tabletop import Tabletop

THREE_HUBS = {"B1.1": "cardiology hub", "D3": "cardiology hub"}
HIRING = Tabletop(
    "stretcher bearers", "janitors", "secretaries", "ceo", "surgeon", step="actions", round=3, money=40
).but(tiles=THREE_HUBS, university=["surgeon", "white"])
RESTROOM = Tabletop("inside the clinic", "janitors").but(tiles={"A2": "restroom"})
STAR = Tabletop("cosmetic surgery", popularity=7, step="business").but(tiles={"A2": "operating room"})


def hires(*names):
    return [f"hire {name}" for name in names]


def staff(played):
    return sum(n for crowd in played.position.people.values() for n in crowd.values())


@pytest.mark.parametrize(
    "names",
    [
        ("white doctor", "stretcher team"),  # Stretcher Bearers
        ("orderly", "stretcher team"),
        ("white doctor", "ceo"),  # CEO
        ("orderly", "ceo"),
        ("surgeon", "ceo"),  # Surgeon
        ("surgeon", "orderly"),
        ("white doctor", "secretary"),  # Secretaries
        ("stretcher team", "secretary"),
    ],
    ids=" + ".join,
)
def test_two_different_hiring_options_go_together(names):
    assert staff(HIRING.plays(*hires(*names))) == 2


@pytest.mark.parametrize(
    "names",
    [
        ("janitor", "nurse", "stretcher team"),
        ("nurse", "secretary"),
        ("janitor", "nurse", "ceo"),
        ("surgeon", "nurse", "ceo"),
        ("surgeon", "white doctor"),
        ("white doctor", "secretary", "stretcher team"),
    ],
    ids=" + ".join,
)
def test_three_options_or_one_twice_do_not(names):
    assert HIRING.refuses(*hires(*names)) == "hire.slots"


def test_the_stretcher_trip_of_4_takes_1():
    upstairs = {"A1.1": "treatment room", "B1.1": "cardiology hub", "C1.1": "treatment room"}
    clinic = Tabletop("stretcher bearers").but(tiles=upstairs | {"A1.2": "supply room"})
    people = {
        "outside": "stretcher team",
        "pre-admissions": "yellow cardiology patient",
        "A1.1": "2 white cardiology patients",
    }
    trip = "move yellow cardiology patient to C1.1"
    # 0 to the entrance, 1 into the hub, 1 up into the full room, 2 on to the free one.
    assert clinic.plays(f"{trip} via A1.1", people=people).time == 4
    assert clinic.plays(f"{trip} by stretcher via A1.1", people=people).time == 1


def test_a_stretcher_trip_of_5_also_takes_1():
    far = Tabletop("stretcher bearers", entrances=["D3 east"])  # D3, D2, D1, C1, B1
    people = {"outside": "stretcher team", "pre-admissions": "white psychiatry patient"}
    assert far.plays("move white patient to B1", people=people).time == 5
    assert far.plays("move white patient to B1 by stretcher", people=people).time == 1


@pytest.mark.parametrize(
    ("before", "after", "income"),
    [("white", "white", 0), ("yellow", "white", 4), ("orange", "yellow", 8), ("red", "orange", 12)],
)
def test_the_emergency_room_table(before, after, income):
    played = Tabletop("new special modules", rules={"admin.worsening": 0}).plays(
        tiles={"A2": "emergency room"}, people={"A2": f"nurse, {before} psychiatry patient"}
    )
    assert (played.income, played.at("B1")) == (income, [f"{after} psychiatry patient"])


@pytest.mark.parametrize(("players", "babies"), [(1, 3), (2, 6), (3, 9), (4, 12)])
def test_babies_in_the_bag(players, babies):
    assert Tabletop("pediatrics", players=players).bag("patients")["baby"] == babies


def test_the_end_of_round_2_removes_its_event_and_reveals_that_of_round_4():
    game = Tabletop("events", round=2, events={2: "cheap popularity", 4: "emergency staffing"})
    game = game.but("hospice", people={"hospice": "4 elders"})  # $8 a round, less $3 upkeep
    assert game.plays("buy 2 popularity").by("events.price") == -4
    assert game.refuses("round 3", "buy 2 popularity") == "price.popularity"
    # The reveal shows only if events are read as happening then.
    assert game.plays("round 3", rules={"event-timing": "on-reveal"}).at("A1") == ["nurse"]


@pytest.mark.parametrize(("nurses", "income"), [(0, 0), (1, 12)])
def test_a_red_doctor_with_a_scanner_needs_one_nurse_for_a_yellow_patient(nurses, income):
    scanner = Tabletop("medical scanner").but(tiles={"A1": "psychiatry hub, medical scanner"})
    assert scanner.plays(people={"A1": f"red doctor, yellow patient, {nurses} nurses"}).income == income


@pytest.mark.parametrize(("nurses", "income"), [(0, 0), (1, 8)])
def test_a_surgeon_needs_one_nurse_for_a_white_patient(nurses, income):
    theatre = Tabletop("surgeon").but(tiles={"A2": "operating room"})
    assert theatre.plays(people={"A2": f"surgeon, white patient, {nurses} nurses"}).income == income


def test_going_on_a_break_takes_2():
    assert Tabletop("amenities").plays("move doctor to dormitory", people={"B1": "white doctor"}).time == 2


@pytest.mark.parametrize(("janitors", "fee"), [(0, 6), (3, 0)])
def test_the_conveyor_fee_of_two_working_buildings_and_an_unfinished_one(janitors, fee):
    clinic = {
        "A1": "psychiatry hub, conveyor",
        "B1": "treatment room",
        "B1.1": "supply room",
        "A3": "cardiology hub",
        "B3": "treatment room",
        "B3.1": "supply room",
        "B3.2": "treatment room",
        "B3.3": "supply room",
        "D2": "treatment room",
    }
    played = Tabletop("janitors", clinic=clinic).plays(people={"A1": f"{janitors} janitors"})
    assert played.by("janitors.fee") == -fee  # floor 3 + 2 buildings + 1


@pytest.mark.parametrize(("nurses", "income"), [(1, 0), (2, 20)])
def test_a_yellow_capsule_needs_two_nurses_for_an_orange_patient(nurses, income):
    people = {"B1": f"yellow capsule, orange patient, {nurses} nurses"}
    assert Tabletop("pharmacy").plays(people=people).income == income


def test_a_bonus_pillar_a_module_and_another_pillar_are_one_action():
    played = Tabletop("pillars", step="actions").plays(
        "build pillar at D3", "build treatment room at D3.1", "build pillar at D3.2"
    )
    assert [-e.amount for e in played.result.ledger if e.rule == "price.pillar"] == [2, 4]
    assert played.build_actions == 1


@pytest.mark.parametrize(("nurses", "income"), [(0, 0), (1, 10)])
def test_two_yellow_doctors_and_a_nurse_deliver_a_baby(nurses, income):
    people = {"B1": f"2 yellow doctors, pregnant woman, {nurses} nurses"}
    assert Tabletop("obstetrics").plays(people=people).income == income


def test_a_restroom_holds_two_off_duty_doctors_a_nurse_and_one_more():
    # The book's visitor is from another box, so a janitor stands in.
    people = {"A2": "2 off-duty doctors", "A1": "nurse, janitor"}
    played = RESTROOM.plays("move nurse to A2", "move janitor to A2", people=people)
    assert (len(played.at("A2")), played.encounters, played.time) == (4, 0, 0)


def test_a_patient_returns_from_the_restroom_to_another_room_in_no_time():
    played = RESTROOM.plays(
        "return patient to A1.1",
        step="admin",
        tiles={"A1.1": "treatment room", "B1.1": "cardiology hub", "A1.2": "supply room"},
        people={"A2": "off-duty doctor, white cardiology patient"},
    )
    assert (played.at("A1.1"), played.time) == (["yellow cardiology patient"], 0)


def test_three_players_have_four_pregnant_women():
    game = Tabletop("gynecologists", players=3, step="actions")
    assert game.plays("admit pregnant woman", so_far={"women admitted": 3}).at("outside") == [
        "pregnant woman"
    ]
    assert game.refuses("admit pregnant woman", so_far={"women admitted": 4}) == "gynecologists.women"


def test_an_suv_blocks_two_parking_spaces():
    lot = Tabletop("obesity institute", step="actions", notepad={"psychiatry": ["obese patient"]})
    lot = lot.but(tiles={"D3": "parking"})
    suv = ["admit obese patient", "park at D3 and D3"]
    assert lot.plays(*suv).cars == ["D3 and D3"]
    assert lot.refuses(*suv, "hire nurse", "park at D3") == "streets"


def test_three_players_have_twelve_limousines_and_a_star_of_each_colour_each():
    played = Tabletop("cosmetic surgery", players=3).new_game().plays()
    assert played.at("vip parking") == [f"{c} pop star" for c in ("orange", "red", "white", "yellow")]
    assert played.by("cosmetic.limousine") == 12 * 4 // 3


@pytest.mark.parametrize(
    ("cube", "choice", "change", "price"),
    [
        ("red", "popularity", 5, 3),
        ("red", "rate", 0, 4),
        ("white", "popularity", -5, 3),
        ("white", "rate", 0, 2),
    ],
)
def test_the_verdict_of_a_star(cube, choice, change, price):
    played = STAR.plays(
        f"take star {choice} at A2",
        "buy 1 popularity",
        deal={"patients": [cube]},
        people={"A2": "red pop star, plastic surgeon", "vip parking": "3 white pop stars"},
    )
    # Four limousines pay $16; the wage of $8 and upkeep of $4 leave $4 to buy with.
    assert (played.popularity, played.money) == (7 + change + 1, 15 + 4 - price)
