"""Layout questions as a player asks them. A module costs $2 plus its floor."""

import pytest
from support import clinic, clinic_json, scenario

import clinic_solver
from clinic_solver import ScenarioError
from clinic_solver.model.budget import Budget
from clinic_solver.scenarios.library import bundled

STANDING = "clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}\nentrances: [A1 west]\n"
LAST_ROUND = STANDING + "step: actions\nround: 6\n"
CHEAPEST = "require: [card_met]\nminimize: cost\n"


def card(heights, *expansions):
    names = ", ".join(["urban design", *expansions])
    return f"expansions: [{names}]\ncard: {{heights: '{heights}', met: 6, missed: -3}}\n"


def laid(text, **options):
    return clinic_solver.layout(scenario(text), budget=Budget(workers=1), **options)


def best(text, name):
    """The value in a proven answer, whose saved file the referee accepts."""
    result = laid(text)
    assert result.status == "optimal", result.reasons
    assert clinic_solver.check(result._text).status == "legal"
    return result.values[name]


def test_the_example_is_answered_saved_and_checked(tmp_path):
    # Six ground spaces, three of them free: $6. Three on floor 1: $9. One on floor 2: $4.
    code, answer = clinic_json("layout", "urban-design", "--save", tmp_path / "plan.yaml")
    assert (code, answer["status"], answer["values"]["cost"]) == (0, "optimal", 19)
    assert sum(build["price"] for build in answer["schedule"]) == 19
    assert clinic("check", tmp_path / "plan.yaml").returncode == 0


def test_the_report_echoes_the_card_floor_by_floor():
    report = clinic("layout", "chimney").stdout
    assert "1 # # . .   1 # . . .   1 # . . ." in report
    assert "round 1, Build 1" in report
    assert "Ledger" not in report  # its money is not the player's


@pytest.mark.parametrize("name", [*bundled("cards"), *bundled("sites")])
def test_each_bundled_card_is_ours_and_can_be_met(name):
    game = clinic_solver.load(name)
    assert "our own example" in game.title
    text = bundled()[name].read_text() + CHEAPEST
    # No clinic pays less than the card's own spaces, with the three free tiles among them.
    assert best(text, "cost") >= sum(2 + space.floor for space in game.game.card.spaces) - 6


@pytest.mark.parametrize(("placement", "cost"), [("fixed", 6), ("shifted", 4), ("turned", 0)])
def test_the_placement_of_the_card_is_a_setting(placement, cost):
    # A column of three: at D all are new, at A one stands, and turned it is the row that stands.
    text = STANDING + card("...1/...1/...1") + f"rules: {{card-placement: {placement}}}\n" + CHEAPEST
    assert best(text, "cost") == cost


def test_the_default_is_cheapest_then_best_then_nearest():
    # One more module on the ground, a second working room: 2 + 2 + 6. The entrance leads into one
    # room in 1, and the other is diagonally across: 3.
    values = laid(card("11/11")).values
    assert [values[name] for name in ("cost", "layout_score", "walking")] == [2, 10, 4]


def test_supply_rooms_and_a_pillar_come_on_top_of_an_actions_two_components():
    most = 'maximize: count("module") + {}\n'
    assert len(laid(LAST_ROUND + "done: [build]\n" + most.format(0)).schedule) == 4
    result = laid(LAST_ROUND + "done: [build]\nexpansions: [pillars]\n" + most.format('count("pillar")'))
    assert sorted(build.bonus for build in result.schedule) == [False, False, True, True, True]


def test_a_round_buys_one_hub():
    assert laid(LAST_ROUND + 'require: count("hub") >= 3\n').status == "impossible"
    result = laid(STANDING + 'step: actions\nround: 5\nrequire: count("hub") >= 3\nminimize: cost\n')
    assert [build.round for build in result.schedule] == [5, 6]


def test_the_schedule_keeps_to_each_rounds_budget():
    # A tower on A1 costs $3, $4 and $5, in that order.
    text = STANDING + card("4") + "step: actions\nround: 4\n" + CHEAPEST
    result = laid(text + "budget: {4: 3, 5: 4, 6: 5}\n")
    assert [(build.round, build.price) for build in result.schedule] == [(4, 3), (5, 4), (6, 5)]
    assert laid(text + "budget: {4: 5, 5: 4, 6: 3}\n").status == "impossible"


def test_a_cap_on_build_actions_spreads_the_schedule():
    result = laid(STANDING + card("4") + "step: actions\nbuild actions: 1\n" + CHEAPEST)
    assert {(build.round, build.action) for build in result.schedule} == {(1, 1), (2, 1)}


def test_named_money_is_the_files_own():
    # $5 buys two ground modules and no third. With nobody to pay, five modules then cost $5 in upkeep.
    text = LAST_ROUND + 'money: 5\nrequire: money >= 0\nmaximize: count("module")\n'
    assert best(text, "cost") in (4, 5)
    assert (
        best(LAST_ROUND + 'money: 20\nrequire: count("module") >= 5\nmaximize: money\n', "money")
        == 20 - 4 - 5
    )


def test_a_score_that_waiting_patients_change_is_not_called_proven():
    text = LAST_ROUND + "people: {pre-admissions: [yellow psychiatry patient]}\nbudget: 2\nmaximize: score\n"
    assert laid(text).status == "feasible"
    assert best(LAST_ROUND + "budget: 0\nmaximize: score\n", "score") == 2


def test_a_conveyor_crosses_utility_work():
    # No entrance can be bought, so two conveyors at $2 beat a helipad at $5. The ride is free.
    text = """
        expansions: [utility work]
        rules: {stock.entrance: 1}
        board: 4x1
        clinic: {A1: laboratory, B1: utility work, C1: treatment room, C1.1: supply room, D1: psychiatry hub}
        entrances: [A1 west]
        require: reachable
        minimize: [cost, walking]
        """
    assert (best(text, "cost"), best(text, "walking")) == (4, 1)


def test_gardens_and_a_dish_raise_the_fee():
    # The room at B1 has one free side for a garden (+2), and its roof for a dish (+3): $1 + $5.
    text = (
        LAST_ROUND + "expansions: [satellite tv]\nrequire: working_rooms == 1\nmaximize: [fee_bonus, -cost]\n"
    )
    assert (best(text, "fee_bonus"), best(text, "cost")) == (5, 6)


def test_pins_are_built_and_bans_kept():
    result = laid("pin: {D3: garden, A3 south: entrance, B2.1: hub}\nforbid: [A1, B1]\nminimize: cost\n")
    built = {build.place: build.component for build in result.schedule}
    assert (built["D3"], built["A3 south"], built["B2.1"][-3:]) == ("garden", "entrance", "hub")
    assert not {"A1", "B1"} & set(built)
    assert result.values["cost"] == 1 + 3  # the free modules can bear the hub and touch the entrance


@pytest.mark.parametrize(
    "expansion", ["morgue", "cosmetic surgery", "inside the clinic", "events", "hospice"]
)
def test_expansions_with_their_own_set_up_replay(expansion):
    # Two upper floors of a tower, $3 + $4, on a free module. A restroom costs $1 less than a module.
    assert best(card("3", expansion) + CHEAPEST, "cost") == 7 - (expansion == "inside the clinic")


def test_unlisted_cars_park_out_of_the_way_and_listed_ones_block():
    text = STANDING + card("111/1") + "people: {A1: [nurse]}\n" + CHEAPEST
    assert best(text, "cost") == 2
    assert laid(text + "cars: [A2 east]\n").reasons == (
        "the card needs A2",
        "a car is parked at A2 east, and nothing is built beside it",
    )


def test_a_scanner_can_go_into_a_crowded_hub():
    text = LAST_ROUND + "expansions: [medical scanner]\npeople: {A1: [2 white doctors]}\n"
    assert best(text + "pin: {A1: medical scanner}\nminimize: cost\n", "cost") == 4


def test_utility_work_under_the_card_is_the_reason_and_the_rest_is_nearest():
    result = laid(card("11/11", "utility work") + "clinic: {B2: utility work}\n")
    assert result.reasons == ("B2 is utility work and the card needs it",)
    assert [(o.remark, o.values["cost"]) for o in result.options] == [("leaves the card's B2 empty", 0)]


def test_reasons_leave_out_what_is_innocent():
    result = laid(card("2") + "require: [card_met, working_rooms >= 1, cost <= 2]\nminimize: cost\n")
    assert result.reasons == ("the card needs A1.1", "you require cost <= 2")
    assert result.options[0].remark == "misses cost <= 2 (cost is 3)"


def test_a_special_that_is_not_in_the_game_is_named():
    assert (
        "this game has no triage for sale (see 'specials')" in laid('require: count("triage") >= 1\n').reasons
    )


def test_a_card_is_weighed_against_its_penalty():
    # Met: $3 for A1.1 and 2 + 6. Missed: $2 for a second room, 2 + 2 - 3, and $1 buys no popularity.
    result = laid(card("2"), worth=True)
    assert [(o.label, o.values["points"]) for o in result.options] == [("meet", 8), ("miss", 1)]


def test_dealt_cards_are_ranked():
    # Free: 2 + 4. Tower: 2 + 5 for $3, so 6 as well but dearer. Floor 4 is off, so the spire fails.
    result = laid("""
        expansions: [urban design]
        dealt cards:
          spire: {heights: '5', met: 30, missed: -1}
          tower: {heights: '2', met: 5, missed: -1}
          free: {heights: '111', met: 4, missed: -1}
        """)
    ranks = [(o.label, o.status, o.values.get("points")) for o in result.options]
    assert ranks == [("free", "optimal", 6), ("tower", "optimal", 6), ("spire", "impossible", None)]
    assert result.values["cost"] == 0


def test_top_layouts_really_differ():
    result = laid(card("111/11") + CHEAPEST, top=3)
    colours = [
        {(s, kind.colour) for s, kind in o._outcome.table.survey.modules.items()} for o in result.options
    ]
    assert [option.values["cost"] for option in result.options] == [4, 4, 4]
    assert all(len(one - other) >= 2 for one in colours for other in colours if one is not other)


def test_with_no_time_the_answer_is_unknown():
    assert clinic_solver.layout("horseshoe", time_limit=0).status == "unknown"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("budget: {9: 4}", "9"),
        ("pin: {A1: entrance}", "no entrance can be at A1"),
        ("pin: {A1: nurse}", "no component"),
        ("forbid: [E7]", "off the 4x3 board"),
        ("dealt cards: [terraces]", "which is off"),
        ("minimize: wlaking", "unknown quantity"),
        ('maximize: working_rooms("neurology")', "unknown open service"),
    ],
)
def test_bad_input_names_its_line(text, cause):
    with pytest.raises(ScenarioError, match=cause) as error:
        laid(f"title: bad\n{text}\n")
    assert error.value.line == 2
