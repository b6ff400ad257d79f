"""A layout claims no more than is true: of the finished clinic, of other play, and under house rules."""

import pytest
from support import scenario

import clinic_solver
from clinic_solver.model.base.components import PRICE, TILE, fitting
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import register, unregister
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.points import Fact
from clinic_solver.model.declarations.procedures import Moment, Quantity

HOME = """
clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
entrances: [A1 west]
step: actions
"""
LAST_ACTION = HOME + "round: 6\ndone: [hire, hire]\n"


def laid(text):
    return clinic_solver.layout(scenario(text), budget=Budget(workers=1))


@pytest.mark.parametrize(
    ("wanted", "cost"),
    [
        ('works("A2")', 2),  # a room between the hub and the supply room
        ('working_rooms >= 2 and not works("A2")', 6),  # a hub, a room and a supply room of their own
        ('travel_time("outside", "B2") == 2', 1),  # an entrance beside B1, A2 or B3
        ('can_reach("A1.1")', 3),  # a module on the hub
    ],
)
def test_a_function_reads_the_finished_clinic(wanted, cost):
    result = laid(f"{LAST_ACTION}rules: {{top-floor: 1}}\nrequire: ['{wanted}']\nminimize: cost\n")
    assert (result.status, result.values["cost"]) == ("optimal", cost)


def test_the_quickest_way_is_found_by_building_one():
    result = laid(LAST_ACTION + 'minimize: [\'travel_time("outside", "B2")\', cost]\n')
    assert (result.status, result.bound) == ("optimal", 1)  # from a helipad on B2


BLOCKED = HOME + "people: {A1: [nurse]}\ncars: [A2 south]\npin: {A2: treatment room}\n"


def test_a_car_in_the_way_proves_nothing_while_it_can_still_leave():
    result = laid(BLOCKED + "round: 5\n")
    assert result.status == "unknown"
    assert "a car is parked at A2 south, and nothing is built beside it" in result.reasons
    assert any("A car leaves" in note for note in result.notes)
    assert laid(BLOCKED + "round: 6\n").status == "impossible"  # no Business comes before the last builds


def test_a_layout_is_not_optimal_if_a_car_that_can_leave_keeps_it_from_better():
    text = HOME + "round: 5\npeople: {A1: [nurse]}\nrequire: [working_rooms >= 2]\nminimize: cost\n"
    assert laid(text + "cars: [A2 south]\n").status == "feasible"  # a $2 room at A2 would do
    assert laid(text + "cars: [D3 south]\n").status == "optimal"


@pytest.mark.parametrize("wanted", ["treated >= 1", "money >= 20", 'count("nurse") == 1', "popularity >= 1"])
def test_what_other_play_could_bring_about_is_not_impossible(wanted):
    assert laid(f"{HOME}round: 5\nmoney: 5\nrequire: ['{wanted}']\n").status == "unknown"


def test_what_no_play_could_bring_about_is_impossible():
    result = laid(HOME + "round: 5\nrequire: [money >= 0, 'count(\"hub\") >= 4']\n")  # one hub a round
    assert result.status == "impossible"
    assert not any("money" in reason for reason in result.reasons)


def test_parking_spots_are_not_proved_where_a_death_frees_one():
    result = laid(LAST_ACTION + "people: {B1: [red psychiatry patient]}\nmaximize: [parking_spots, -cost]\n")
    assert result.status == "feasible"


@pytest.fixture
def house():
    page = Expansion("House", "House rules")
    yield page
    unregister(page)


def under(page, text):
    register(page)
    return laid(f"{LAST_ACTION}expansions: [house]\n{text}")


def test_an_outside_score_for_each_piece_is_found(house):
    fame = house.number("score.statue", 5, "End", "Each statue.")
    fitting(house, "statue", fame, 1)
    house.on(Moment.SCORE, fame)(lambda t: t.post("score", 5 * t.clinic.count("statue"), fame, "statues"))
    result = under(house, "require: [cost <= 1]\nmaximize: score\n")
    assert (result.status, result.values["score"]) == ("optimal", 2 + 5)  # the room, and one statue


def test_an_outside_score_that_looks_at_the_places_is_not_proved_away(house):
    rule = house.rule("house.corner", "End", "A fourth tile scores 9.")
    house.on(Moment.SCORE, rule)(lambda t: t.post("score", 9 * (len(t.clinic.tiles) > 3), rule, "tiles"))
    result = under(house, "require: [score >= 11, cost <= 1]\nminimize: cost\n")
    assert result.status == "unknown"
    assert any("house.corner" in note for note in result.notes)


def test_an_outside_price_that_depends_on_the_clinic_is_not_proved_away(house):
    off = house.number("subsidy", 2, "Build", "Off each room, once there is a garden.")
    garden = Fact("has garden", False, lambda x: x.survey.clinic.count("garden") > 0)
    house.adds(PRICE, lambda x: -x[off], off, when=lambda x: x[TILE] == "treatment room" and x[garden])
    result = under(house, "require: [working_rooms >= 2, cost <= 1]\n")
    assert result.status == "unknown"
    assert any("subsidy" in note for note in result.notes)


def test_an_outside_quantity_of_the_clinic_is_not_read_from_the_start(house):
    house.declare(Quantity("wings", "Buildings.", lambda table: len(table.survey.buildings)))
    assert under(house, "maximize: wings\n").status == "feasible"


def test_a_module_that_may_touch_its_colour_is_built_after_its_neighbour():
    rules = scenario("expansions: [icu]\n" + HOME).rules()
    reading = rules.tiles["icu"].may_touch
    neighbour = "treatment room" if rules.tiles["icu"].colour == "treatment" else "laboratory"
    text = f"{HOME}round: 5\nexpansions: [icu]\nspecials: [icu, laboratory]\n"
    text += f"pin: {{D1: icu, D2: {neighbour}}}\nminimize: cost\n"
    assert laid(text).status == "impossible"
    result = laid(f"{text}rules: {{{reading.id}: {reading.options[1]}}}\n")
    assert (result.status, [build.place for build in result.schedule]) == ("optimal", ["D2", "D1"])
