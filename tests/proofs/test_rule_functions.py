"""The rule functions give what the referee's ledger gives, on known values and on unknowns alike."""

from pathlib import Path
from random import Random

import pytest
from support import legal

import clinic_solver
from clinic_solver.model.catalogue import all_rules, expansions, rules_for
from clinic_solver.model.declarations.sources import alternatives
from clinic_solver.model.expressions.evaluation import evaluate
from clinic_solver.model.expressions.functions import caller, rule_functions
from clinic_solver.model.expressions.terms import variable
from clinic_solver.model.state.position import Game

WARD = "A1: psychiatry hub, B1: treatment room, B2: supply room"


@pytest.mark.parametrize(
    "expression",
    [
        "trip_time(4, stretcher=true) == 1 and trip_time(5, stretcher=true) == 1",  # the book's examples
        "trip_time(5, coffee=2) == 3 and trip_time(1, coffee=4) == 0",
        "trip_time(steps=5, coffee=1, slow=true) == 8",
        'nurses_needed(red, yellow, room="scanner") == 1',  # the book's example
        'nurses_needed(doctor="surgeon", patient=white, room="operating room") == 1',  # the book's example
        "nurses_needed(yellow, orange, capsule=true) == 2",  # the book's example
        'nurses_needed("Red", "white", "ICU") == 3 and nurses_needed(3, 0, "Operating-Rooms") == 2',
        'fee(white, "emergency room") == 0 and fee(red, "emergency room") == 12',
        'fee(yellow, "resuscitation", gardens=1) == 21',  # (12 + 2) * 1.5
        'fee(red, "medical scanner") == 32 and fee(red, "operating room", dish=true) == 32',
        'fee("elder", gardens=1, dish=true, extinguishers=1) == 18',  # 10 + 2 + 3 + 3
        "running_costs(5, 1, orderlies=1) == 5 and running_costs(5, 9, ceo=true) == 11",
        "conveyor_fee(3, 2) == 6 and conveyor_fee(3, 2, janitors=3) == 0",  # the book's example
        'hires_fit("doctor", "stretcher team") and not hires_fit("nurse", "secretary")',
        'hire_price("surgeon", space=2) == 8 and hire_price("gynecologist") == 2 * hire_price("doctor")',
        'in_bag("red patient", players=4) == 6 and stock("bed", players=3) == 6',
        'capacity("scanner", "doctor") == 1 and capacity("hub", "doctor") == 999',
    ],
)
def test_values_from_the_books(expression):
    assert clinic_solver.check({"expect": [expression]}).status == "legal"


def test_a_piece_that_two_expansions_have_needs_one_of_them_named():
    birth = 'nurses_needed(yellow, "pregnant woman", "delivery", second_doctor=yellow) == 1'  # as in the book
    assert clinic_solver.check({"expansions": "obstetrics", "expect": [birth]}).status == "legal"
    with pytest.raises(clinic_solver.ScenarioError, match="Gynecologists and Obstetrics each have"):
        clinic_solver.check({"expect": [birth]})


def test_trip_time_is_the_time_in_the_ledger():
    # Entrance to A1, then B1: two steps, the first into the coffeemaker's module.
    legal("""
        expansions: [hospice, coffeemaker]
        rules: {coffee-for-the-slow: one-less, hospice.to-entrance: 0}
        clinic: {A1: "psychiatry hub, coffeemaker", B1: treatment room, B2: supply room}
        entrances: [A1 west]
        people: {hospice: [elder]}
        play: [move elder from hospice to B1]
        expect: [time == 3, "time == trip_time(2, coffee=1, slow=true)"]
    """)


@pytest.mark.parametrize("reading", ["upkeep", "all-expenses"])
@pytest.mark.parametrize("ceo", [False, True])
def test_running_costs_and_fee_are_those_in_the_ledger(reading, ceo):
    # Wages: red doctor 4, nurse 1, orderly 1. Upkeep: three modules and a garden.
    legal(f"""
        expansions: [ceo, satellite tv]
        rules: {{orderly-discount: {reading}}}
        clinic: {{{WARD}, C1: garden, B1.1: satellite dish}}
        people: {{B1: [red doctor, nurse, orange patient], B2: [orderly{", ceo" * ceo}]}}
        expect:
          - expenses == running_costs(6, 4, orderlies=1, ceo={ceo})
          - income == fee(orange, gardens=1, dish=true) == 25
    """)


def test_a_function_that_needs_an_expansion_says_so():
    notes = clinic_solver.check({"expect": ["trip_time(3, stretcher=true) == 1"]}).notes
    assert any(note.startswith("Stretcher Bearers is not under 'expansions'") for note in notes)


def test_a_search_may_require_a_rule_function():
    result = clinic_solver.solve(
        f"clinic: {{{WARD}}}\npeople: {{B1: [white doctor, white patient]}}\n"
        "require: ['income >= fee(white, gardens=treated) - 2']\nminimize: treated\n"
    )
    assert (result.status, result.values["treated"]) == ("optimal", 1)  # untreated, $0 is less than $6


def test_the_fixed_functions_keep_their_keywords():
    signatures = {function.name: function.signature for function in rule_functions()}
    assert signatures["trip_time"] == "trip_time(steps, coffee=0, stretcher=false, slow=false)"
    assert signatures["conveyor_fee"] == "conveyor_fee(floor, buildings, janitors=0)"
    assert signatures["fee"].startswith('fee(patient, room="treatment room", gardens=0, dish=false')
    assert signatures["nurses_needed"].startswith('nurses_needed(doctor, patient, room="treatment room"')
    assert signatures["running_costs"].startswith("running_costs(wages, upkeep, orderlies=0, ceo=false")
    assert all("\n" not in function.description for function in rule_functions())


FUNCTIONS = {name: function for name, (_, function) in caller(rules_for(Game())).functions.items()}
ROOMS = ["treatment room", "operating room", "scanner", "icu", "resuscitation", "outpatient services"]
WORDS = {
    "room": ROOMS,
    "event": ["none", "cheap popularity", "costly popularity", "staffing shortage"],
    "tile": ["treatment room", "garden", "pillar"],
    **dict.fromkeys(["person", "first", "second", "third"], ("nurse", "doctor", "surgeon", "ceo")),
    "patient": ["patient"],
    "name": ["morgue.payment"],
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_on_unknowns_equals_the_function_on_values(name):
    """Else a proof about the unknowns would say nothing about the referee."""
    rng = Random(name)
    pages = tuple(page for page in expansions() if not page.bans)
    parameters = FUNCTIONS[name].parameters
    for _ in range(4):
        settings = {id: rng.choice(options) for id, r in all_rules().items() if (options := alternatives(r))}
        calling = caller(rules_for(Game(pages, settings=settings)))
        words = {word: rng.choice(WORDS[word]) for word, p in parameters.items() if p.sort == "str"}
        unknowns = {word: variable(word, -1, 6) for word in parameters if word not in words}
        term = calling.call(name, (), words | unknowns)
        for _ in range(15):
            values = {word: rng.choice([0, 0, 1, rng.randint(-1, 6)]) for word in unknowns}
            known = calling.call(name, (), words | values)
            assert evaluate(term, {unknowns[word]: n for word, n in values.items()}) == known, values


def test_the_manual_lists_every_function_as_it_is():
    manual = (Path(__file__).parents[2] / "docs/guide/proofs.md").read_text(encoding="utf-8")
    assert [f.name for f in rule_functions() if f"| `{f.signature}` | {f.description} |" not in manual] == []
