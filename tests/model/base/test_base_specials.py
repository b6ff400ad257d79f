import pytest
from tabletop import Tabletop

THEATRE = Tabletop().but(tiles={"A2": "operating room"})
OUTPATIENT = Tabletop().but(tiles={"D1": "outpatient services"})
LABORATORY = Tabletop().but(tiles={"D3": "laboratory"})
TRIAGE = Tabletop().but(tiles={"D3": "triage"})


@pytest.mark.parametrize(
    ("room", "income"),
    [
        ("white doctor, white patient", 8),
        ("white doctor, yellow patient", 12),
        ("white doctor, orange patient", 0),
        ("white doctor, orange patient, nurse", 20),
        ("white patient, 2 nurses", 0),
    ],
)
def test_an_operating_room_has_one_nurse_built_in_and_needs_no_supply_room(room, income):
    assert THEATRE.plays(people={"A2": room}).income == income


def test_it_holds_one_doctor_and_one_patient_of_the_hub_beside_it():
    assert THEATRE.refuses(people={"A2": "2 white doctors"}) == "capacity.operating-room.doctor"
    assert THEATRE.refuses(people={"A2": "2 white patients"}) == "capacity.operating-room.patient"
    assert THEATRE.refuses(people={"A2": "white cardiology patient"}) == "own-service"
    upstairs = {"A2": None, "A1.1": "operating room"}
    assert THEATRE.refuses(tiles=upstairs, people={"A1.1": "white psychiatry patient"}) == "own-service"


def test_it_takes_gardens_and_is_no_treatment_room():
    played = THEATRE.plays(tiles={"A3": "garden"}, people={"A2": "white doctor, white patient"})
    assert (played.income, played.working_rooms, played.layout_score) == (10, 1, 2)


def test_any_outpatient_comes_in_no_time_and_pays_half_with_gardens():
    people = {"D1": "white doctor", "pre-admissions": "red cardiology patient"}
    game = OUTPATIENT.but(tiles={"D2": "garden"}, people=people)
    played = game.plays("move patient to D1")
    assert (played.time, played.income) == (0, (32 + 2) // 2)
    assert game.plays("move patient to D1", rules={"fee.red": 33}).income == 17


def test_its_doctor_walks_and_its_patient_comes_only_from_pre_admissions():
    assert OUTPATIENT.plays("move doctor to D1", people={"outside": "white doctor"}).time == 4
    assert (
        OUTPATIENT.refuses("move patient to D1", people={"B1": "white patient"}) == "outpatient-services.move"
    )


def test_it_holds_one_doctor_and_one_patient_and_needs_a_hub_in_its_building():
    assert OUTPATIENT.refuses(people={"D1": "2 white doctors"}) == "capacity.outpatient-services.doctor"
    assert (
        OUTPATIENT.refuses(people={"D1": "2 white psychiatry patients"})
        == "capacity.outpatient-services.patient"
    )
    assert OUTPATIENT.refuses(people={"D1": "nurse"}) == "no-seat"
    assert OUTPATIENT.refuses(tiles={"C1": None}, people={"D1": "white psychiatry patient"}) == "own-service"


def test_the_best_play_sends_the_patient_of_a_missing_service_there():
    people = {"A1": "2 white doctors", "pre-admissions": "red cardiology patient, white psychiatry patient"}
    best = OUTPATIENT.best("income", "-time", people=people)
    assert (best.income, best.time) == (16 + 8, 3 + 1 + 2)


@pytest.mark.parametrize(
    ("before", "after"), [("white", "orange"), ("yellow", "red"), ("orange", "red"), ("red", "red")]
)
def test_a_laboratory_raises_its_doctor_two_levels_and_earns_1(before, after):
    played = LABORATORY.plays(people={"D3": f"{before} doctor"})
    assert (played.at("D3"), played.popularity) == ([f"{after} doctor"], 1)


def test_it_holds_one_doctor_and_earns_nothing_empty():
    assert LABORATORY.refuses(people={"D3": "2 white doctors"}) == "capacity.laboratory.doctor"
    assert LABORATORY.plays(people={"A1": "white doctor"}).popularity == 0


@pytest.mark.parametrize(("who", "time"), [("nurse", 0), ("orderly", 1), ("nurse, orderly", 2)])
def test_triage_takes_2_off_this_rounds_time_only(who, time):
    assert TRIAGE.plays(time=5, people={"outside": who}).time == 5 + time


def test_each_triage_counts_and_holds_nobody():
    assert TRIAGE.plays(players=3, tiles={"A3": "triage"}, people={"outside": "2 nurses, orderly"}).time == 1
    assert TRIAGE.refuses("move nurse to D3", people={"A1": "nurse"}) == "no-seat"
