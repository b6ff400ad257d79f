"""Round VII, Greater Demand, the Randomizer's deck, the solitaire goals, and expansions that are off."""

import pytest
from tabletop import Tabletop

from clinic_solver.model.catalogue import banned_pair, bundled, find_expansion
from clinic_solver.model.expansions.clinic_randomizer import deal, deck

COLOURS = ("white", "yellow", "orange", "red")
BASE = Tabletop()
TOWER = {"C1.1": "treatment room", "C1.2": "supply room", "C1.3": "treatment room"}


def counts(bag, kind):
    return tuple(bag[f"{colour} {kind}"] for colour in COLOURS)


@pytest.mark.parametrize(
    ("players", "patients", "doctors"),
    [
        (1, (12, 8, 4, 2), (4, 2, 1, 0)),
        (2, (24, 16, 10, 4), (6, 4, 2, 0)),
        (3, (35, 24, 15, 7), (10, 5, 3, 0)),
        (4, (46, 32, 20, 10), (12, 7, 5, 0)),
    ],
)
def test_the_bags_of_round_vii(players, patients, doctors):
    game = Tabletop("round vii", players=players)
    assert (counts(game.bag("patients"), "patient"), counts(game.bag("doctors"), "doctor")) == (
        patients,
        doctors,
    )


@pytest.mark.parametrize(
    ("players", "patients"),
    [(1, (10, 7, 4, 2)), (2, (22, 15, 10, 3)), (3, (32, 22, 14, 5)), (4, (42, 30, 20, 8))],
)
def test_the_bag_of_greater_demand(players, patients):
    assert counts(Tabletop("greater demand", players=players).bag("patients"), "patient") == patients


def test_the_extra_pieces_of_several_tables_add_up():
    game = Tabletop("round vii", "greater demand", "surgeon", players=4)
    assert (game.bag("patients").total(), game.bag("doctors").total()) == (80 + 28 + 20, 20 + 4 + 4)


def test_round_vii_is_the_last():
    game = Tabletop("round vii", round=6)
    assert game.plays("round 7", "hire nurse").expenses == 3 + 4
    assert game.refuses("round 8") == "rounds"
    assert BASE.refuses(round=7) == "rounds"


@pytest.mark.parametrize(
    ("goal", "short", "met"),
    [
        (
            "floor-4",
            {"tiles": TOWER | {"C1.3": "operating room"}},
            {"tiles": TOWER | {"C1.4": "operating room"}},
        ),
        (
            "capsules",
            {"so_far": {f"{colour} capsules used": 2 for colour in COLOURS[:3]}},
            {
                "so_far": {f"{c} capsules used": 1 for c in COLOURS[:3]},
                "people": {"B1": "red capsule, red patient, nurse"},
            },
        ),
        *(
            (goal, {"tiles": dict.fromkeys(spaces[1:], tile)}, {"tiles": dict.fromkeys(spaces, tile)})
            for goal, tile, spaces in [
                ("pillars", "pillar", ["A3", "B3", "C3", "D3"]),
                ("dishes", "satellite dish", ["A1.1", "B1.1", "C1.1"]),
                ("helipads", "helipad", ["A1.1", "B1.1", "C1.1"]),
                ("scanners", "cardiology hub, medical scanner", ["A3", "D3"]),
            ]
        ),
        ("babies", {"so_far": {"babies treated": 3}}, {"so_far": {"babies treated": 4}}),
        (
            "morgue",
            {"tiles": {"C2": "morgue"}, "so_far": {"bodies": 3}},
            {"tiles": {"C2": "morgue"}, "so_far": {"bodies": 3}, "people": {"B1": "red patient"}},
        ),
        (
            "surgeon",
            {
                "tiles": {"A2": "operating room"},
                "so_far": {"surgeon treatments": 2},
                "people": {"A2": "red doctor, red patient"},
            },
            {
                "tiles": {"A2": "operating room"},
                "so_far": {"surgeon treatments": 2},
                "people": {"A2": "surgeon, red patient"},
            },
        ),
    ],
)
def test_a_goal_switches_its_expansion_on_and_is_met_at_its_number(goal, short, met):
    assert (BASE.plays(goal=goal, **short).goal_met, BASE.plays(goal=goal, **met).goal_met) == (False, True)


def test_five_specials_need_a_larger_display():
    tiles = dict(
        zip(
            ["A2", "A1.1", "B3", "C2", "D3"],
            ["finance", "radiology", "triage", "laboratory", "er"],
            strict=True,
        )
    )
    assert BASE.refuses(goal="specials", tiles=tiles) == "specials.solo-display"
    larger = BASE.but(goal="specials", tiles=tiles, rules={"specials.solo-display": 5})
    assert (larger.plays().goal_met, larger.plays(tiles={"D3": None}).goal_met) == (True, False)


def test_a_goal_from_the_3rd_extension_says_what_is_missing():
    assert "3rd Extension" in BASE.cannot_read(goal="ghosts")


def test_the_randomizer_leaves_the_adult_module_out_unless_asked():
    names = [{page.name for page in deck(bundled(), adult)} for adult in (False, True)]
    assert names[1] - names[0] == {"inside the clinic"}
    assert len(names[1]) == 35 - 2  # neither its own card nor the goals


@pytest.mark.parametrize("seed", range(5))
def test_the_randomizer_deals_no_banned_pair(seed):
    cards = deck(bundled())
    assert len(deal(cards, 4, seed)) == 4
    assert deal(cards, 4, seed) == deal(cards, 4, seed)
    assert banned_pair(deal(cards, 35, seed)) is None


@pytest.mark.parametrize("other", ["Obstetrics", "Pediatrics"])
def test_a_banned_pair_says_so(other):
    assert f"Gynecologists cannot be combined with {other}" in Tabletop(other, "gynecologists").cannot_read()


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("ICU: Intensive Care Unit", "icu"),
        ("Variant 1: Greater Demand", "greater demand"),
        ("The Obesity Institute", "obesity institute"),
        ("Virus", "the virus"),
        ("Round-VII", "round vii"),
        ("Stretcher Bearer", "stretcher bearers"),
        ("Utility Work", "underground utility work"),
        ("Emergency Room", "new special modules"),
        ("Gynaecologist", "gynecologists"),
        ("fire extinguisher", "fire extinguishers"),
    ],
)
def test_an_expansion_answers_to_its_heading(heading, name):
    assert find_expansion(heading).name == name


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ({"tiles": {"B1": "treatment room, bed"}}, "Beds"),
        ({"tiles": {"A2": "pediatric treatment room"}}, "Pediatrics"),
        ({"tiles": {"A2": "bariatric hub"}}, "Obesity Institute"),
        ({"tiles": {"C2": "morgue"}}, "Morgue"),
        ({"people": {"B1": "elder"}}, "Hospice"),
        ({"people": {"hospice": "nurse"}}, "Hospice"),
        ({"people": {"A1": "yellow capsule"}}, "Pharmacy"),
        ({"people": {"A1": "plastic surgeon"}}, "Cosmetic Surgery"),
        ({"people": {"A1": "morbidly obese patient"}}, "Obesity Institute"),
        ({"people": {"A1": "workaholic doctor"}}, "Workaholic Doctors"),
        ({"events": {1: "arson"}}, "Events"),
        ({"card": {"heights": "1"}}, "Urban Design"),
        ({"specials": ["icu"]}, "ICU"),
        ({"university": ["surgeon"]}, "Surgeon"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_piece_of_an_expansion_that_is_off_names_it(typed, title):
    assert f"belongs to {title}, which is off" in BASE.cannot_read(**typed)


@pytest.mark.parametrize(
    ("sentence", "title"),
    [
        ("move white patient to B1 by stretcher", "Stretcher Bearers"),
        ("hire janitor", "Janitors"),
        ("build pillar at D3", "Pillars"),
        ("fire orderly", "CEO"),
        ("move nurse to cafeteria", "Amenities"),
        ("buy red capsule for A1", "Pharmacy"),
        ("admit white psychiatry patient by ambulance", "Ambulance"),
    ],
)
def test_so_does_a_sentence(sentence, title):
    assert f"belongs to {title}, which is off" in BASE.cannot_read(sentence)


def test_round_vii_owns_up_to_what_it_leaves_open_with_other_expansions():
    def owned(*others):
        return [
            name for name in Tabletop("round vii", *others).plays().result.assumptions if "round-vii" in name
        ]

    assert (owned(), owned("events"), owned("secretaries")) == (
        [],
        ["round-vii.gaps"],
        ["round-vii.secretaries"],
    )
