"""The rules that look across clinics. Expected values come from the rulebooks and the base game's rules."""

import pytest

import clinic_solver
from clinic_solver import IllegalPlay, ScenarioError, check, play
from clinic_solver.pictures.showing import show_play
from clinic_solver.questions.resuming import one_seat

WARD = {
    "clinic": {"A1": "psychiatry hub", "B1": "treatment room", "C1": "supply room"},
    "entrances": ["B1 north"],
}


def table(*seats, **shared):
    return {"seats": {f"P{n}": WARD | seat for n, seat in enumerate(seats, 1)}, **shared}


def each(source, name):
    result = check(source)
    assert result.status == "legal", result.reasons
    return [values[name] for values in result.seats.values()]


def refused(source):
    result = check(source)
    assert result.status == "illegal"
    return result.violation.rule, result.violation.reason.split(":")[0]


def test_all_choose_and_then_builds_go_before_hires_and_admits():
    game = play(table({}, {}, {}, step="actions"))
    assert game.turn.options == ("P1: action build", "P1: action hire", "P1: action admit", "P1: next")
    for early in ("P2: action build", "P1: hire nurse"):
        with pytest.raises(IllegalPlay):
            game.after(early)
    both = game.after("P3: next", "P1: hire nurse", "P2: action admit")
    assert (both.turn.seat, both.state.tables["P1"].count("nurse")) == ("P1", 1)
    game, acted = game.after("P1: action admit", "P2: action hire", "P3: action build"), []
    for _ in range(3):
        acted.append(game.turn.seat)
        game = game.after("next")
    assert acted == ["P3", "P2", "P1"]


def test_the_university_is_shared_whatever_order_the_file_has():
    source = table({}, {}, step="actions", university=["red", "white"])
    assert refused(source | {"play": [{"P2": "hire red doctor"}, "P1: hire red doctor"]}) == (
        "hire.slots",
        "P2",
    )


def test_the_notepad_draws_once_after_each_action():
    game = play(table({}, {}, step="actions")).after("P1: next", "P2: next")
    piles = game.state.tables["P2"].piles
    assert [len(piles[f"notepad {s}"]) for s in ("psychiatry", "cardiology", "ophthalmology")] == [1, 1, 1]
    assert len(piles["patients"]) == 18 + 12 + 8 + 2 - 3


def test_one_hub_of_a_service_is_sold_in_a_round():
    first, second = "P1: build cardiology hub at A3", "P2: build cardiology hub at A3"
    assert refused(table({}, {}, step="actions", play=[first, second])) == ("table.one-sold", "P2")
    assert each(table({}, {}, step="actions", play=[first, "round 2", second]), "cost") == [2, 2]
    game = play(table({}, {}, step="actions")).after("action build", "action build", first, "next")
    assert second not in game.turn.options and "P2: build ophthalmology hub at A3" in game.turn.options


def test_stock_and_staff_are_shared_but_a_players_own_tiles_are_not():
    lab = {"clinic": WARD["clinic"] | {"A2": "laboratory"}}
    assert refused(table(lab, {}, step="actions", play=["P2: build laboratory at A2"])) == ("stock", "P2")
    nurses = ["P1: hire nurse", "P2: hire nurse", "P2: action hire", "P2: hire nurse"]
    assert refused(table({}, {}, step="actions", play=nurses)) == ("stock.nurse", "P2")
    hub = ["P1: build pediatrics hub at A3", "round 2", "P2: build pediatrics hub at A3"]
    assert each(table({}, {}, step="actions", expansions=["pediatrics"], play=hub), "cost") == [2, 2]


def test_a_round_has_one_ceo():
    hubs = {"clinic": WARD["clinic"] | {"A3": "cardiology hub", "D3": "ophthalmology hub"}, "money": 30}
    source = table(hubs, hubs, step="actions", round=3, expansions=["ceo"])
    assert refused(source | {"play": ["P1: hire ceo", "P2: hire ceo"]}) == ("ceo-timing", "P2")
    assert check(source | {"play": ["P1: hire ceo", "round 4", "P2: hire ceo"]}).status == "legal"


def waiting(n):
    return {"people": {"pre-admissions": [f"{n} orange psychiatry patients"]}}


def test_the_virus_counts_every_pre_admissions():
    assert each(table(waiting(4), waiting(1), expansions=["the virus"]), "deaths") == [4, 1]
    assert each(table(waiting(3), waiting(1), expansions=["the virus"]), "deaths") == [0, 0]


def test_bad_publicity_hits_the_leader_and_the_least_popular_invites():
    source = table({"popularity": 9}, {"popularity": 4}, {"popularity": 6}, expansions=["obstetrics"])
    source["university"] = ["white", "pregnant woman", "pregnant woman"]
    assert each(source, "popularity") == [9 - 2 * 2, 4, 6]
    game = play(source).after(*["next"] * 6)
    assert "P2: invite 3 pregnant women" in game.turn.options


def test_limousines_are_shared():
    stars = [{"people": {"vip parking": [f"{n} white pop stars"]}} for n in (4, 1, 0)]
    assert each(table(*stars, expansions=["cosmetic surgery"]), "income") == [5 * 4 // 3] * 3


def test_turn_order_follows_popularity_and_rumors_turn_it():
    seats = ({"popularity": 5}, {"popularity": 1}, {"popularity": 5})
    assert check(table(*seats)).order == ("P2", "P1", "P3")
    game = play(table(*seats, expansions=["events"], events={"2": "vicious rumors"})).after(*["next"] * 6)
    assert game.turn.seat == "P3" and game.after("next").turn.seat == "P2"
    assert game.result().order == ("P3", "P2", "P1")


def test_bonus_tiles_are_picked_in_reverse_order_from_those_on_offer():
    source = {"step": "setup", "seats": ["P1", "P2"], "bonus tiles": ["money", "nurse", "doctor"]}
    both = ["P1: take money bonus", "P2: take money bonus"]
    assert refused(source | {"play": both}) == ("start.bonus-offer", "P1")
    game = play(source).after("P2: take money bonus", "next")
    assert [o for o in game.turn.options if "bonus" in o] == ["P1: take doctor bonus", "P1: take nurse bonus"]
    assert any("bonus tiles" in note for note in check({"step": "setup", "play": ["take money bonus"]}).notes)


def test_the_winner_and_the_tie_break():
    assert check(table({"popularity": 9}, {"popularity": 8}, step="end")).winner == "P1"
    assert check(table({"popularity": 9}, {"popularity": 8}, round=5)).winner is None
    # Equal scores: P1 is the more popular, so last in turn order and counted first.
    result = check(table({"popularity": 9}, {"popularity": 8, "people": {"A1": ["nurse"]}}, round=6))
    assert (result.winner, result.order, result.seats["P2"]["score"]) == ("P1", ("P2", "P1"), 8 + 1 + 2)
    assert "table.tie" in result.assumptions
    lovers = table(
        {"popularity": 50}, {"so far": {"encounters": 1}}, step="end", expansions=["inside the clinic"]
    )
    assert check(lovers).winner == "P2"


def test_each_seat_has_its_own_card():
    cards = [{"card": {"heights": heights, "met": 7, "missed": -3}} for heights in ("1 1", "2")]
    assert each(table(*cards, step="end", expansions=["urban design"]), "score") == [2 + 7, 2 - 3]


def test_a_seat_gets_the_same_as_its_clinic_with_rivals_typed_in():
    shared = {"expansions": ["the virus", "obstetrics", "cosmetic surgery"], "university": ["pregnant woman"]}
    own = {"popularity": 7, "people": waiting(2)["people"] | {"vip parking": ["2 red pop stars"]}}
    other = {"popularity": 3, "people": waiting(3)["people"] | {"vip parking": ["red pop star"]}}
    rivals = {"popularity": 3, "limousines": 1, "pre-admissions": {"psychiatry": 3}}
    alone = check(WARD | own | shared | {"players": 2, "rivals": rivals}).values
    assert (alone["deaths"], alone["income"], alone["popularity"]) == (2, 6, 7 - 2 - 2 * 5)
    assert check(table(own, other, **shared)).seats["P1"] == alone
    assert check(one_seat(clinic_solver.load(table(own, other, **shared)), "p1")).values == alone


def test_solve_advises_one_seat():
    ready = {"people": {"A1": ["red doctor"], "pre-admissions": ["red psychiatry patient"]}}
    source = table({}, ready, maximize="income")
    assert clinic_solver.solve(source, seat="P2").values["income"] == 32
    for seat in (None, "P3"):
        with pytest.raises(ScenarioError, match="--seat"):
            clinic_solver.solve(source, seat=seat)


def test_solve_goes_on_from_each_seats_own_action():
    ready = {"people": {"B1": ["red doctor", "nurse"]}}
    source = table(ready, ready, step="actions", done=["build"], maximize="income", bag={"white": 0})
    source["notepad"] = {"psychiatry": ["orange", "red"]}
    game = play(source).after("next", "next", "action admit", "action admit")

    def incomes(game):
        return [clinic_solver.solve(game.text(), seat=seat).values["income"] for seat in ("P1", "P2")]

    assert incomes(game) == [32, 32]
    assert incomes(game.after("admit red patient")) == [32, 20]
    assert incomes(game.after("next")) == [0, 32]


def test_a_seat_is_told_what_it_chose():
    game = play(table({}, {}, step="actions")).after("action build", "next")
    with pytest.raises(IllegalPlay, match="P1 chose Build, and 'hire nurse' is no part of it"):
        game.after("hire nurse")


def test_layout_is_for_one_seat_and_its_card():
    cards = [{"card": {"heights": heights, "met": 7, "missed": -3}} for heights in ("1 1", "2")]
    source = table(*cards, step="actions", expansions=["urban design"], minimize="cost", require="card_met")
    assert [clinic_solver.layout(source, seat=seat).values["cost"] for seat in ("P1", "P2")] == [0, 2 + 1]


def test_show_draws_every_seat():
    shown = show_play(clinic_solver.load(table({}, {"people": {"A1": ["nurse"]}})))
    assert [frame.heading.split(",")[0] for frame in shown._frames] == ["P1", "P2"]
    faulty = show_play(clinic_solver.load(table({}, {"people": {"C1": ["nurse"]}})))
    assert faulty.status == "illegal" and [bool(frame.faults) for frame in faulty._frames] == [False, True]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"play": ["hire nurse"]}, "names no seat"),
        ({"play": ["P3: hire nurse"]}, "no seat is called 'P3'"),
        ({"players": 3}, "lists 2 players"),
        ({"rivals": {"tiles": {"garden": 1}}}, "other seats"),
        ({"seats": list("abcde")}, "5 seats"),
        ({"seats": {"P1": {"university": ["red"]}}}, "the whole table's"),
        ({"seats": {"P1": {"done": ["hire"]}, "P2": {}}}, "as many actions"),
        ({"seats": ["a: b", "c"]}, "no name for a seat"),
        ({"engine": ["P9"]}, "unknown seat"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(change, cause):
    with pytest.raises(ScenarioError, match=cause):
        check(table({}, {}) | change)
