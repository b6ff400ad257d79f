"""Rounds from their actions on, each with its optimum worked out in a comment."""

from support import solved

import clinic_solver

CLINIC = """
    step: actions
    clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
    entrances: [A1 west]
"""


def best(text):
    result = solved(CLINIC + text)
    assert result.status == "optimal", result.notes
    assert clinic_solver.check(result._text).status == "legal"
    return result


def test_the_last_build_puts_a_garden_by_the_room():
    # B1's only free neighbour is C1, so one garden: 2 x (8 + 2).
    result = best("""
    done: [hire, admit]
    money: 5
    people: {B1: [2 white doctors, 2 white psychiatry patients]}
    maximize: income
    """)
    assert result.values["income"] == 20
    assert [step for step in result.play if step.startswith("build")] == ["build garden at C1"]


def test_a_listed_car_keeps_a_module_from_being_built():
    # A second room works at A2, or at A1.1 only with a hub on that floor. $2 buys the first.
    question = """
    done: [hire, admit]
    money: 2
    people: {A1: [white doctor]}
    maximize: working_rooms
    """
    assert best(question).values["working_rooms"] == 2
    assert best(question + "cars: [A2 south]").values["working_rooms"] == 1


def test_a_supply_room_follows_its_room_beyond_the_two_components():
    # Hub, room and bonus supply room cost $6, and make a second building: 2 + 2 + 8.
    result = best("""
    done: [hire, admit]
    money: 6
    maximize: layout_score
    """)
    assert (result.values["layout_score"], result.values["cost"]) == (12, 6)


def test_an_entrance_built_first_gives_the_queue_point_that_reaches_the_red_patient():
    # Red is third in line: two shifts and an admission, one more than the 2 points of today.
    question = """
    done: [hire]
    notepad: {psychiatry: [white, red, white, white], cardiology: [white, white, white, white]}
    deal: {patients: [white, white, white, white]}
    rules: {actions.repeats: 1}
    people: {B1: [red doctor]}
    maximize: [treated, income]
    """
    assert best(question + "money: 1").values["income"] == 32
    assert best(question + "money: 0").values["income"] == 0  # white would need three nurses


def test_waiting_an_action_for_a_known_draw():
    # The red patient is drawn after the first action, and is then at the head of the empty row.
    result = best("""
    done: [build]
    money: 0
    deal: {patients: [red, white, white, white]}
    people: {B1: [red doctor]}
    maximize: income
    """)
    assert result.values["income"] == 32


def test_a_doctor_and_a_nurse_come_in_one_hire():
    # The yellow doctor on space 2 ($3) and a nurse ($2) treat the orange patient; $4 cannot buy both.
    question = """
    done: [build, admit]
    university: [yellow, yellow]
    people: {pre-admissions: [orange psychiatry patient]}
    require: income >= 20
    """
    assert best(question + "money: 5").values["income"] == 20
    short = solved(CLINIC + question + "money: 4")
    assert (short.status, short.reasons) == ("impossible", ("no legal play gives income >= 20",))


def test_with_no_spot_for_a_car_nobody_is_hired_until_parking_is_built():
    # Only C3's two rim streets take cars, and the nurses have them. Parking and an orderly are $1 each.
    question = """
    step: actions
    board: 3x3
    done: [admit]
    clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room, A2: treatment room, B2: supply room,
             C2: treatment room, A3: supply room, B3: treatment room}
    entrances: [A1 west]
    people: {A1: [2 nurses]}
    maximize: count("orderly")
    """
    poor, rich = solved(question + "money: 1"), solved(question + "money: 2")
    assert (poor.status, poor.bound, rich.status, rich.bound) == ("optimal", 0, "optimal", 1)
    assert rich.play.index("build parking at C3") < rich.play.index("hire orderly")


def test_an_entrance_beside_the_room_saves_a_step():
    # From A1 west it is 2 to B1; from B1 north, 1.
    result = best("""
    done: [hire, admit]
    money: 1
    people: {B1: [white doctor], pre-admissions: [white psychiatry patient]}
    maximize: [treated, -time]
    """)
    assert result.values["time"] == 1
    assert "build entrance at B1 north" in result.play


def test_a_dish_goes_over_the_room_that_earns():
    # 2 x (8 + 3) for $5; the garden instead would give 2 x (8 + 2).
    result = best("""
    expansions: [satellite tv]
    done: [hire, admit]
    money: 5
    people: {B1: [2 white doctors, 2 white psychiatry patients]}
    maximize: income
    """)
    assert result.values["income"] == 22


def test_a_bed_lets_a_third_doctor_work():
    # $1 buys a bed (3 x 8) or a garden (2 x 10).
    result = best("""
    expansions: [beds]
    done: [hire, admit]
    money: 1
    people: {A1: [3 white doctors], pre-admissions: [3 white psychiatry patients]}
    maximize: income
    """)
    assert result.values["income"] == 24


def test_the_event_is_chosen_before_the_actions():
    # The convention makes the white doctor orange, or the orange one red, who then treats red alone.
    result = best("""
    expansions: [events]
    events: {1: medical convention}
    money: 0
    rules: {actions.per-round: 1}
    people: {B1: [white doctor, orange doctor, red psychiatry patient]}
    maximize: income
    """)
    assert result.values["income"] == 32


def test_from_set_up_the_starting_tiles_are_placed_for_the_question():
    # The doctor must come in, which takes 1 at the least: with the entrance on the hub or the room.
    result = solved("""
    step: setup
    board: 3x3
    money: 0
    rules: {actions.per-round: 1}
    require: count("treatment room", at="B2") == 1
    minimize: time
    """)
    assert (result.status, result.values["time"]) == ("optimal", 1)


def test_a_question_that_rewards_time_gets_a_detour():
    # Outside to B1 is 2, and by A1, A2, B2 it is 4.
    result = solved("""
    clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
    entrances: [A1 west]
    people: {B1: [white doctor], pre-admissions: [white psychiatry patient]}
    require: [time == 4, treated == 1]
    maximize: income
    """)
    assert (result.status, result.values["time"]) == ("optimal", 4)


def test_there_is_no_longest_walk():
    result = solved("""
    clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
    entrances: [A1 west]
    people: {outside: [nurse]}
    maximize: time
    """)
    assert (result.status, result.bound) == ("feasible", None)


def test_a_play_in_the_file_is_set_aside_and_the_answer_says_so():
    result = solved("""
    clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
    people: {B1: [white doctor, white psychiatry patient]}
    play: [treat nobody in B1]
    maximize: income
    """)
    assert result.values["income"] == 8
    assert any("play was not used" in note for note in result.notes)


TWO_ROUNDS = """
    round: 5
    until: end
    money: 0
    rules: {actions.per-round: 1, price.module: 99, price.garden: 99, price.conveyor: 99, price.parking: 99}
    clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
    people: {B1: [orange doctor, 2 nurses, orange psychiatry patient]}
    require: treated == 1
"""


def test_two_small_rounds_are_settled_exactly():
    # Left for a round the patient is red ($32), and two nurses make up for a doctor who is then yellow.
    result = solved(TWO_ROUNDS + "    maximize: income", time_limit=200)
    assert (result.status, result.values["income"], result.bound) == ("optimal", 32, 32)


def test_an_answer_that_runs_out_of_time_still_has_a_bound():
    result = solved("step: setup", time_limit=2)
    assert result.status in ("feasible", "unknown")
    assert result.bound >= result.values.get("score", 0)
