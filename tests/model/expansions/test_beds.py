import pytest
from tabletop import Tabletop

GAME = Tabletop("beds")
BED = GAME.but(tiles={"B1": "treatment room, bed"})
BUILDING = GAME.but(step="actions", tiles={"A2": "treatment room", "A1.1": "treatment room"})


def test_a_bed_costs_1_on_any_floor_and_no_upkeep():
    played = BUILDING.plays("build bed in A1.1")
    assert (played.cost, played.expenses, played.tile("A1.1")) == (1, 5, "treatment room, bed")


def test_a_bed_is_one_of_the_two_components():
    assert (
        BUILDING.refuses("build garden at D3", "build garden at D2", "build bed in B1") == "build.components"
    )


def test_one_bed_an_action_and_one_in_a_room():
    assert BUILDING.refuses("build bed in B1", "build bed in A2") == "beds.build"
    assert BUILDING.refuses("build bed in B1", "action build", "build bed in B1") == "beds.build"
    assert BUILDING.plays("build bed in B1", "action build", "build bed in A2").cost == 2


@pytest.mark.parametrize("space", ["A1", "C1", "D3"])
def test_a_bed_goes_only_in_a_treatment_room(space):
    assert BUILDING.refuses(f"build bed in {space}") == "beds.build"


def test_no_bed_is_built_beside_a_workaholic():
    game = BUILDING.but("workaholic doctors", people={"B1": "workaholic doctor"})
    assert game.refuses("build bed in B1") == "beds.build"
    assert game.plays("build bed in A2", "move workaholic to A2").at("A2") == ["workaholic doctor"]


def test_there_are_two_beds_for_each_player():
    beds = dict.fromkeys(("B1", "A2"), "treatment room, bed")
    assert BUILDING.refuses("build bed in A1.1", tiles=beds) == "stock.bed"
    assert BUILDING.plays("build bed in A1.1", tiles=beds, players=2).cost == 1


def test_a_bed_makes_room_for_a_third_doctor_and_patient():
    three = {"B1": "3 white doctors, 3 white patients"}
    assert BED.plays(people=three).income == 24
    assert GAME.refuses(people=three).startswith("capacity.treatment-room.")


@pytest.mark.parametrize("four", ["4 white doctors", "4 white patients"])
def test_but_not_for_a_fourth(four):
    assert BED.refuses(people={"B1": four}) == "beds.capacity"


def test_a_bed_adds_no_place_for_a_newborn_in_a_nursery():
    game = BED.but("gynecologists")
    assert game.refuses(people={"B1": "3 babies, orderly"}) == "capacity.treatment-room.nursery.baby"


def test_the_best_play_fills_the_bed():
    people = {"A1": "3 white doctors", "pre-admissions": "4 white psychiatry patients"}
    assert GAME.best("income", people=people).income == 16
    best = BED.best("income", "-time", people=people)
    assert (best.income, best.time) == (24, 3 * 1 + 3 * 2)
