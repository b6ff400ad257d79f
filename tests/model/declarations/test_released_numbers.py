"""Saved files lean on the defaults, and on the values that a setting accepts. So neither may drift."""

from importlib import import_module
from pkgutil import walk_packages

import pytest
from support import checked, scenario

from clinic_solver import check, model, solve
from clinic_solver.model.base import BASE
from clinic_solver.model.catalogue import all_rules, bundled, rules_for
from clinic_solver.model.declarations.points import Fact
from clinic_solver.model.declarations.sources import Setting
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import Game

SETTINGS = {id: rule for id, rule in all_rules().items() if isinstance(rule, Setting)}


def by_colour(pattern, *values):
    return dict(zip(map(pattern.format, ("white", "yellow", "orange", "red")), values, strict=True))


def each(value, pattern, names):
    return {pattern.format(name): value for name in names.split()}


# What stands in for the base rulebook and for components that we have not seen.
STAND_INS = {
    **by_colour("wage.{}-doctor", 1, 2, 3, 4),
    **by_colour("score.{}-doctor", 2, 3, 4, 5),
    **by_colour("penalty.{}-patient", 1, 2, 4, 5),
    **by_colour("price.{}-capsule", 1, 2, 3, 4),
    **by_colour("workaholic.{}", 4, 3, 2, 1),
    **{f"price.university-{space}": 5 - space for space in range(1, 6)},
    **each(1, "price.{}", "entrance garden parking parking-garage orderly"),
    **each(2, "price.{}", "module conveyor nurse janitor secretary stretcher-team fire-extinguisher"),
    **each(5, "price.{}", "helipad ceo"),
    **each(3, "stock.{}-hub", "cardiology ophthalmology orthopedics neurology"),
    **each(2, "stock.{}", "orderly janitor secretary stretcher-team"),
    **each(4, "stock.{}", "psychiatry-hub supply-room"),
    **each(4, "notepad.{}.spaces", "psychiatry ophthalmology neurology pediatrics"),
    **each(5, "notepad.{}.spaces", "cardiology orthopedics"),
    **each(1, "notepad.{}.cross", "psychiatry ophthalmology orthopedics pediatrics"),
    **each(0, "notepad.{}.cross", "cardiology neurology"),
    **each(1, "capacity.{}", "operating-room.doctor operating-room.patient laboratory.doctor"),
    **each(1, "{}", "ambulance.extra-spaces amenities.rest penalty.pill pharmacy.draws time.from-helipad"),
    **each(0, "{}", "score.janitor wage.workaholic-doctor"),
    "ambulance.supply": 9,
    "stock.fire-extinguisher": 12,
    "capacity.parking-garage": 3,
}
# As printed in the books. Play rarely comes near these limits.
PRINTED = {
    **each(2, "stock.{}", "bed coffeemaker medical-scanner"),
    "stock.pillar": 8,
    "stock.satellite-dish": 10,
    "stock.utility-work": 16,
    "stock.restroom": 4,
    "randomizer.cards": 4,
    "events.slots": 6,
    "ceo.last-round": 6,
    "stock.pregnant-woman": 3,
}
AT_LEAST_ONE = """
    actions.per-round actions.repeats rounds round-vii.rounds notepad.spaces price.popularity icu.levels
    outpatient-services.divisor time-per-popularity amenities.group randomizer.cards cosmetic.match-price
    cosmetic.miss-price events.costly events.cheap finance.doctors finance.price obesity.conveyors
    stretcher.divisor
""".split()  # noqa: SIM905
AT_MOST = {
    **each(4, "{}", "top-floor floor-4.top-floor"),  # the highest floor of any box
    **each(4, "{}", "admin.worsening icu.levels virus.levels"),  # from white to dead
    **each(12, "{}", "rounds round-vii.rounds events.slots"),
    **{id: 9 for id in SETTINGS if id.startswith("notepad.") and id.endswith("spaces")},
    **{id: 1 for id in SETTINGS if id.endswith(".cross")},
    "admin.tiring": 3,
    "actions.per-round": 6,
    "university.extra-spaces": 5,
    "randomizer.cards": 35,
    "ambulance.supply": 99,
    "capacity.hospice": 16,
    "stock.pregnant-woman": 9,
    "pediatrics.babies": 20,
}


@pytest.mark.parametrize("expected", [STAND_INS, PRINTED], ids=["stand-ins", "printed"])
def test_the_defaults(expected):
    assert {id: SETTINGS[id].default for id in expected} == expected


def test_only_what_divides_or_must_exist_cannot_be_0():
    rows = [id for id in SETTINGS if id.startswith("notepad.") and id.endswith(".spaces")]
    assert {id: s.least for id, s in SETTINGS.items() if s.least} == dict.fromkeys(AT_LEAST_ONE + rows, 1)


def test_only_what_sizes_the_game_stops_short_of_999():
    assert {id: setting.most for id, setting in SETTINGS.items() if setting.most != 999} == AT_MOST


@pytest.mark.parametrize("end", ["least", "most"])
def test_the_referee_plays_a_round_at_either_end_of_every_range(end):
    for page in (BASE, *bundled()):
        for setting in (s for s in page.all(Setting) if not s.id.endswith(("2p", "3p", "4p"))):
            game = {
                "expansions": [page.name] * (page is not BASE),
                "rules": {setting.id: getattr(setting, end)},
            }
            assert check({**game, "step": "setup"}).status in ("legal", "illegal"), setting.id


def test_a_game_in_which_nothing_can_be_built_is_still_planned():
    result = solve({"rules": {"build.components": 0}, "step": "setup", "until": "end"}, time_limit=1)
    assert result.status in ("optimal", "feasible", "unknown")


def test_only_the_pink_extensions_adult_module_is_left_out_of_a_family_game():
    assert [page.name for page in bundled() if page.adult] == ["inside the clinic"]


def test_a_file_that_says_nothing_is_the_first_move_of_a_solo_game():
    asked = scenario("title: nothing")
    position, game = asked.position, asked.game
    assert (position.round, position.step, position.popularity, position.time) == (1, "move", 0, 0)
    assert (game.players, game.seed, str(game.board)) == (Game().players, Game().seed, "4x3") == (1, 0, "4x3")
    assert checked("title: nothing").values["money"] == 15


def facts():
    modules = (import_module(found.name) for found in walk_packages(model.__path__, f"{model.__name__}."))
    return {fact.name: fact for module in modules for fact in vars(module).values() if isinstance(fact, Fact)}


def test_a_facts_default_is_what_it_reads_where_nothing_special_is_going_on():
    """A claim is proved on the defaults of the facts that it does not name."""
    plain = scenario(
        "clinic: {A1: psychiatry hub, B1: treatment room, C1: supply room}\nentrances: [B1 north]"
    )
    rules = rules_for(Game(tuple(page for page in bundled() if not page.bans)))
    x = take_up(rules, plain.position).scene(Person("patient", 0, "psychiatry"), Space(1, 0))
    apart = (
        "upkeep",
        "double conveyor",
    )  # three modules cost something; and there is no conveyor to ask about
    read = {name: fact for name, fact in facts().items() if fact.read and name not in apart}
    assert {name: fact.read(x) for name, fact in read.items()} == {n: f.default for n, f in read.items()}
    assert {fact.default for fact in facts().values() if not (fact.read or fact.words)} == {0}


def test_a_fact_ranges_as_far_as_the_board_allows():
    # Four sides and four floors above the ground; extinguishers in a room and on its six faces.
    most = {
        "gardens": 4,
        "floor": 4,
        "top floor": 4,
        "dirty restrooms": 4,
        "extinguishers": 7,
        "star price": 4,
    }
    most |= dict.fromkeys(("colour", "doctor", "second doctor"), 3)
    assert {name: fact.hi for name, fact in facts().items() if fact.hi < 999} == most
    assert {fact.lo for fact in facts().values()} == {0}
