import pytest
from tabletop import WARD, Tabletop

GAME = Tabletop()
NEW = GAME.new_game()
TILES = [f"place {tile} at {space}" for space, tile in WARD.items()]
START = [*TILES, "place entrance at A1 west"]
SERVICES = ["psychiatry", "cardiology", "ophthalmology", "orthopedics", "neurology"]
COLOURS = ("white", "yellow", "orange", "red")


def test_the_small_board_has_no_column_d():
    assert GAME.plays(tiles={"D3": "garden"}).tile("D3") == "garden"
    assert "off the 3x3 board" in GAME.cannot_read(board="3x3", tiles={"D3": "garden"})


def test_a_game_starts_with_15_four_free_tiles_and_a_white_doctor_with_a_car():
    played = NEW.plays(*START)
    assert (played.cost, played.money, played.at("A1"), len(played.cars)) == (
        0,
        15 - 3 - 1,
        ["white doctor"],
        1,
    )
    assert (played.time, played.at("pre-admissions")) == (1, [])
    assert NEW.plays(*START, rules={"start.money": 20}).money == 16


def test_tiles_that_the_play_leaves_out_are_placed_for_it():
    played = NEW.plays()
    assert (
        played.working_rooms,
        len(played.position.clinic.tiles),
        len(played.position.clinic.entrances),
    ) == (1, 3, 1)


@pytest.mark.parametrize(
    ("play", "rule"),
    [
        ([*TILES[:2], "place supply room at A2"], "start.layout"),
        ([*TILES, "place entrance at D1 east"], "start.layout"),
        ([*TILES[:2], "place supply room at B1.1"], "start.tiles"),
        ([*TILES, "place treatment room at A2"], "start.tiles"),
        (["place garden at D3"], "start.tiles"),
    ],
)
def test_the_start_must_be_a_working_ward_on_the_ground_with_its_entrance(play, rule):
    assert NEW.refuses(*play) == rule


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_one_more_service_is_open_than_there_are_players(players):
    game = GAME.but(players=players, step="actions")
    assert game.plays(f"build {SERVICES[players]} hub at D3").cost == 2
    for closed in SERVICES[players + 1 :]:
        assert game.refuses(f"build {closed} hub at D3") == f"service.{closed}"
        assert game.refuses(people={"pre-admissions": f"white {closed} patient"}) == f"service.{closed}"


@pytest.mark.parametrize(
    ("thing", "place", "solo", "three"),
    [  # what is left for this player, after each rival's starting tiles
        ("treatment room", "A2", 16, 14),
        ("supply room", "A2", 4, 10),
        ("entrance", "D1 east", 16, 14),
        ("helipad", "A1.1", 8, 8),
        ("parking", "A2", 24, 24),
        ("garden", "A2", 12, 12),
        ("conveyor", "A1", 20, 20),
        ("psychiatry hub", "D3", 4, 2),
        ("cardiology hub", "D3", 3, 3),
        ("laboratory", "D3", 1, 2),
    ],
)
def test_the_stock(thing, place, solo, three):
    held = int(thing in (*WARD.values(), "entrance"))
    for players, stock in ((1, solo), (3, three)):
        game, build = GAME.but(step="actions", players=players), f"build {thing} at {place}"
        assert game.plays(build, rivals={"tiles": {thing: stock - held - 1}}).cost > 0
        assert game.refuses(build, rivals={"tiles": {thing: stock - held}}) == "stock"


def test_a_solo_game_has_one_each_of_two_special_modules():
    game = GAME.but(step="actions", specials=["triage", "laboratory"])
    assert game.plays("build triage at D3").cost == 2
    assert game.refuses("build operating room at D3") == "stock"
    assert game.refuses(specials=["triage", "laboratory", "operating room"]) == "specials.solo-display"
    assert "specials.default" in GAME.plays(tiles={"A2": "laboratory"}).result.assumptions


@pytest.mark.parametrize(
    ("players", "patients", "doctors"),
    [
        (1, (9, 6, 3, 1), (3, 2, 1, 0)),
        (2, (18, 12, 8, 2), (5, 3, 2, 0)),
        (3, (26, 18, 12, 4), (8, 4, 3, 0)),
        (4, (34, 24, 16, 6), (10, 6, 4, 0)),
    ],
)
def test_the_bags(players, patients, doctors):
    for kind, counts in (("patient", patients), ("doctor", doctors)):
        bag = GAME.bag(f"{kind}s", players=players)
        assert tuple(bag[f"{colour} {kind}"] for colour in COLOURS) == counts


def test_pieces_on_the_table_are_not_in_the_bag():
    position = GAME.load(people={"B1": "red patient"}, notepad={"psychiatry": ["white"]}).position
    assert (len(position.piles["patients"]), "red patient" in map(str, position.piles["patients"])) == (
        17,
        False,
    )


def test_the_bonus_tiles():
    assert NEW.plays(*START, "take money bonus").money == 11 + 5
    assert NEW.plays(*START, "take nurse bonus").at("A1") == ["nurse", "white doctor"]
    assert NEW.plays(*START, "take orderly bonus").at("C1") == ["orderly"]
    assert NEW.plays(*START, "take doctor bonus").by("wage.yellow-doctor") == -2
    parked = NEW.plays(*START, "take parking bonus at D3")
    assert (parked.tile("D3"), parked.cost) == ("parking", 0)
    assert NEW.refuses(*START, "take money bonus", "take nurse bonus") == "start.bonus"


def test_a_game_has_six_rounds_and_the_last_has_its_admin():
    played = GAME.plays("round 6", money=30, people={"B1": "white patient"}, round=4)
    assert (played.expenses, played.at("B1"), played.position.step) == (9, ["red psychiatry patient"], "end")
    assert GAME.refuses("round 7") == "rounds"


def test_three_actions_a_round_each_at_most_twice_and_any_may_do_nothing():
    game = GAME.but(step="actions")
    assert game.plays("action build", "action build", "action hire").build_actions == 2
    assert game.refuses("action build", "action build", "action build") == "actions.repeats"
    assert game.refuses("action build", "action hire", "action admit", "action hire") == "actions.per-round"
    assert game.refuses("hire nurse", done=["hire", "hire"]) == "actions.repeats"


def test_nothing_is_built_once_actions_are_over():
    assert GAME.refuses("build garden at D3") == "build.components"
