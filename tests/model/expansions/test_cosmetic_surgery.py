import pytest
from tabletop import Tabletop

PAGE = Tabletop("cosmetic surgery")
GAME = PAGE.but(tiles={"A2": "operating room"})
LOT = {"vip parking": "white pop star, yellow pop star, orange pop star, red pop star"}
ON_THE_TABLE = {"A2": "red pop star, plastic surgeon"}
MATCH, MISS = {"patients": ["red", "white"]}, {"patients": ["white", "red"]}


def test_set_up_gives_an_operating_room_and_a_plastic_surgeon_with_a_car():
    played = PAGE.new_game().plays("place operating room at D3")
    assert (played.at("D3"), len(played.cars), played.cost) == (["plastic surgeon"], 2, 0)
    assert (played.income, played.expenses) == (16, 1 + 8 + 4)


def test_a_queue_point_brings_a_star_to_the_entrance_with_no_car():
    game = GAME.but(step="actions", people=LOT)
    played = game.plays("admit red pop star", "admit white star")
    assert (played.at("outside"), played.cars) == (["red pop star", "white pop star"], [])
    assert game.refuses("admit red star", "admit white star", "admit yellow star") == "admit.points"
    assert game.refuses("admit red star", "admit red star") == "cosmetic.start"


def test_a_star_is_not_moved_straight_from_vip_parking():
    assert GAME.refuses("move red pop star to A2", people=LOT) != "no-seat"


@pytest.mark.parametrize("who", ["white doctor", "nurse", "white psychiatry patient"])
def test_the_room_is_for_stars_only(who):
    place = "pre-admissions" if "patient" in who else "A1"
    assert GAME.refuses(f"move {who} to A2", people={place: who}) == "no-seat"


@pytest.mark.parametrize("who", ["plastic surgeon", "red pop star"])
def test_stars_and_their_surgeon_go_nowhere_else_and_one_at_a_time(who):
    assert GAME.refuses(f"move {who} to B1", people={"outside": who}) == "no-seat"
    assert GAME.refuses(f"move {who} to A2", people={"outside": who, "A2": who}).startswith(
        "capacity.operating-room" if "star" in who else "cosmetic.start"  # a player has only one surgeon
    )


def test_a_second_operating_room_is_an_ordinary_one():
    tiles = {"B1.1": "cardiology hub", "C1.1": "operating room"}
    assert GAME.plays(tiles=tiles, people={"C1.1": "red doctor, red patient"}).income == 32


def test_a_match_earns_5_and_no_fee_and_the_cube_goes_back():
    played = GAME.plays(people=ON_THE_TABLE, deal=MATCH)
    assert (played.popularity, played.income, played.treated, played.at("A2")) == (
        5,
        4,
        1,
        ["plastic surgeon"],
    )
    assert played.pile("patients") == ["white patient", "red patient"]


@pytest.mark.parametrize(("before", "after"), [(7, 2), (3, 0), (0, 0), (-2, -2)])
def test_a_miss_loses_5_but_never_goes_below_0(before, after):
    played = GAME.plays("take star popularity at A2", people=ON_THE_TABLE, deal=MISS, popularity=before)
    assert played.popularity == after


def test_the_rate_of_a_miss_is_the_default_and_lasts_one_round():
    game = GAME.but(people=ON_THE_TABLE | {"B1": "red doctor, red patient"}, deal=MISS)
    assert game.plays("buy 10 popularity").money == 15  # $36 - $16 expenses - $20
    assert "star price" not in game.plays().position.counters


def test_no_surgeon_no_treatment_and_a_star_does_not_worsen():
    played = GAME.plays(people={"A2": "red pop star"})
    assert (played.at("A2"), played.treated, played.score) == (["red pop star"], 0, 2)


def test_a_limousine_pays_4_until_admin_removes_it_with_its_treated_star():
    game = GAME.but(people=ON_THE_TABLE | {"vip": "2 white stars"}, deal=MATCH)
    assert (game.plays().income, game.plays("round 2").income) == (12, 12 + 8)


def test_limousine_money_is_shared_rounded_down():
    assert GAME.plays(players=3, people={"vip": "white star"}, rivals={"limousines": 4}).income == 20 // 3


def test_each_star_still_in_vip_parking_costs_5():
    assert GAME.plays(people=LOT).score == 2 - 20


@pytest.mark.parametrize(("deal", "popularity"), [(MATCH, 20 // 3 + 5), (MISS, 20 // 2)])
def test_the_best_play_takes_the_better_offer(deal, popularity):
    people = {"outside": "red pop star, plastic surgeon", "B1": "red doctor, red patient"}
    assert GAME.best("popularity", people=people, deal=deal).popularity == popularity


def test_the_best_play_brings_in_the_star_who_matches_the_top_cube():
    people = {"outside": "red pop star, white pop star, plastic surgeon"}
    best = GAME.best("popularity", "-time", people=people, deal=MISS)
    assert (best.popularity, best.at("outside")) == (5, ["red pop star"])


@pytest.mark.parametrize(
    ("people", "play", "reserved"),
    [
        ({"A2": "white doctor"}, [], "C3"),
        ({"A1": "white doctor"}, ["move doctor to A2"], "C3"),
        ({"A1": "white doctor"}, ["move doctor to C3"], "A2"),
        ({"outside": "red star"}, ["move star to C3"], "C3"),
        ({"C3": "plastic surgeon"}, [], "C3"),
    ],
)
def test_of_two_operating_rooms_their_use_shows_which_is_the_stars(people, play, reserved):
    played = GAME.plays(*play, tiles={"C3": "operating room", "D3": "cardiology hub"}, people=people)
    assert played.tile(reserved) == "operating room, reserved"


@pytest.mark.parametrize("stars", [0, 1, 3])
def test_rivals_who_are_not_described_have_as_many_limousines_as_this_player(stars):
    played = GAME.plays(players=3, people={"vip": f"{stars} white stars"})
    assert (played.income, "cosmetic.rivals" in played.result.assumptions) == (4 * stars, True)


def test_if_stars_worsen_they_do_so_by_one_colour():
    played = GAME.plays(step="admin", people={"A2": "white pop star"}, rules={"stars-worsen": "yes"})
    assert played.at("A2") == ["yellow pop star"]
