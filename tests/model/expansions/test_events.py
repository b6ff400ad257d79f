import pytest
from tabletop import Tabletop

GAME = Tabletop(
    "events", step="actions", round=3, bag={"white": 0}, rules={"admin.worsening": 0, "admin.tiring": 0}
)
SECOND_ROOM = {"A2": "treatment room", "A3": "supply room"}
CURE = {"B1": "red doctor, red patient"}  # $25 after expenses


def event(name):
    return GAME.but(events={3: name})


@pytest.mark.parametrize("seed", range(12))
def test_set_up_deals_six_cards_and_vicious_rumors_is_never_first(seed):
    cards = Tabletop("events").new_game(seed=seed).plays().position.tracks["events"]
    assert len(cards) == 6
    assert cards[0] != "vicious rumors"
    assert max(map(cards.count, cards)) <= 2


def test_an_immediate_event_happens_once_before_the_first_action_of_its_round():
    game = event("emergency staffing")
    assert game.plays().at("A1") == ["nurse"]
    for when in ({"round": 2}, {"round": 4}, {"done": ["build"]}, {"step": "move"}):
        assert game.plays(**when).at("A1") == []


def test_heart_attack_turns_one_white_patient_red():
    game = event("heart attack").but(
        people={"B1": "2 white patients", "pre-admissions": "white cardiology patient"}
    )
    assert game.plays().at("B1") == ["red psychiatry patient", "white psychiatry patient"]
    chosen = game.plays("heart attack strikes white cardiology patient")
    assert (chosen.at("pre-admissions"), chosen.at("B1")) == (
        ["red cardiology patient"],
        ["white psychiatry patient"] * 2,
    )


def test_heart_attack_spares_other_colours():
    assert event("heart attack").plays(people={"B1": "yellow patient"}).at("B1") == [
        "yellow psychiatry patient"
    ]


@pytest.mark.parametrize(
    ("before", "after"), [("white", "orange"), ("yellow", "red"), ("orange", "red"), ("red", "red")]
)
def test_a_convention_raises_one_doctor_two_levels(before, after):
    played = event("medical convention").plays(people={"A1": f"2 {before} doctors"})
    assert played.at("A1") == sorted([f"{before} doctor", f"{after} doctor"])


def test_the_player_chooses_the_doctor():
    game = event("medical convention").but(people={"A1": "white doctor, yellow doctor"})
    assert game.plays("convention promotes yellow doctor").at("A1") == ["red doctor", "white doctor"]


def test_arson_destroys_a_room_kills_its_patients_and_sends_its_staff_outside():
    game = event("arson").but(tiles={"B1": "treatment room, conveyor"})
    played = game.plays(people={"B1": "2 white patients, white doctor, nurse"})
    assert (played.tile("B1"), played.popularity, played.deaths, len(played.cars)) == (None, -10, 2, 2)
    assert (played.at("A1"), played.time) == (["nurse", "white doctor"], 2)


def test_the_player_chooses_the_room_and_an_empty_one_costs_no_popularity():
    game = event("arson").but(tiles=SECOND_ROOM, people={"A2": "white patient"})
    assert (game.plays().tile("B1"), game.plays().popularity) == (None, 0)
    assert game.plays("arson burns A2").popularity == -5
    assert game.refuses("arson burns A1") == "events.arson"


def test_tiles_above_a_burnt_room_stay_and_the_space_can_be_built_on_again():
    played = event("arson").plays("build treatment room at B1", tiles={"B1.1": "supply room"})
    assert (played.tile("B1.1"), played.working_rooms) == ("supply room", 1)


def test_a_module_may_hang_in_the_air_only_after_a_fire():
    game = GAME.but(step="move", tiles={"B1": None, "B1.1": "supply room"})
    assert game.plays(events={2: "arson"}).tile("B1.1") == "supply room"
    assert game.refuses(events={4: "arson"}) == "support"


@pytest.mark.parametrize(("waiting", "inside"), [(0, 1), (3, 2), (4, 3)])
def test_two_patients_panic_back_to_pre_admissions_as_far_as_it_has_room(waiting, inside):
    people = {
        "B1": "2 white patients",
        "A2": "white patient",
        "pre-admissions": f"{waiting} white psychiatry patients",
    }
    played = event("patients panic").plays(tiles=SECOND_ROOM, people=people)
    assert (len(played.at("B1") + played.at("A2")), played.time) == (inside, 0)


def test_an_obese_patient_panics_but_an_elder_has_nowhere_to_go():
    game = event("patients panic").but("hospice", "obesity institute")
    played = game.plays(people={"B1": "elder", "A1": "psychiatry obese patient"})
    assert (played.at("B1"), played.at("pre-admissions")) == (["elder"], ["psychiatry obese patient"])


def test_emergency_staffing_brings_a_free_nurse_and_car_beside_the_one_for_hire():
    played = event("emergency staffing").plays("hire nurse")
    assert (played.at("A1"), len(played.cars), played.by("price.nurse")) == (["nurse"] * 2, 2, -2)


@pytest.mark.parametrize(
    ("who", "price"), [("nurse", 3), ("orderly", 2), ("white doctor", 4), ("secretary", 2)]
)
def test_a_shortage_adds_half_rounded_up_for_nurses_and_orderlies(who, price):
    played = event("staffing shortage").but("secretaries").plays(f"hire {who}", university=["white"])
    assert 15 - played.expenses - played.money == price


@pytest.mark.parametrize(
    ("name", "bought"), [("costly popularity", 6), ("vicious rumors", 8), ("cheap popularity", 12)]
)
def test_the_price_of_popularity(name, bought):
    game = event(name).but(step="move", people=CURE)
    assert game.best("popularity").popularity == bought
    assert game.refuses(f"buy {bought + 1} popularity") in ("events.price", "price.popularity")


def test_by_default_the_lowest_doctor_goes_to_the_convention():
    played = event("medical convention").plays(people={"A1": "red doctor", "B1": "white doctor"})
    assert played.at("B1") == ["orange doctor"]


def test_read_as_happening_on_reveal_each_event_comes_a_round_early_but_the_first():
    game = GAME.but(
        rules={"event-timing": "on-reveal"}, events=dict.fromkeys((1, 2, 4), "emergency staffing")
    )
    assert [len(game.plays(round=n).at("A1")) for n in (1, 2, 3, 4)] == [2, 0, 1, 0]


def test_a_patient_stranded_by_a_collapse_stays_but_is_not_treated():
    game = GAME.but(step="move", events={2: "arson"}, people={"B1": "white doctor, white cardiology patient"})
    played = game.plays()
    assert (played.income, len(played.at("B1"))) == (0, 2)
