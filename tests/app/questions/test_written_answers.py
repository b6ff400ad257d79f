"""Every written answer: its rules exist, its example plays as stated, and its own phrasings find it."""

import pytest

import clinic_solver
from clinic_solver.model.catalogue import all_rules
from clinic_solver.model.declarations.sources import alternatives
from clinic_solver.questions.asking.answering import computation, knowledge
from clinic_solver.questions.asking.examples import example_of
from clinic_solver.questions.rules_verdicts import cases
from clinic_solver.scenarios.reading.ruling_entries import bundled_entries, reading_words, ruling_heads

ENTRIES = bundled_entries()
OWN_EXAMPLES = [entry for entry in ENTRIES if isinstance(entry.example, dict)]


@pytest.mark.parametrize("entry", OWN_EXAMPLES, ids=lambda entry: entry.name)
def test_the_referee_plays_the_example_as_stated(entry):
    example = example_of(entry, "Its text.", knowledge().pages_of(entry))
    (case,) = cases(example, clinic_solver.load(example.text), 1)
    assert example.refused or example.expect
    assert case.broken == (example.refused and example.refused.id), case.reason
    assert case.values == example.expect


@pytest.mark.parametrize(("name", "ending"), [("winner", "P2 wins"), ("turn-order", "is then P2, P1")])
def test_a_tables_example_shows_its_winner_or_turn_order(name, ending):
    example = example_of(knowledge().entries[name], "Its text.", [])
    assert cases(example, clinic_solver.load(example.text), 1)[0].table.endswith(ending)


def test_every_entry_names_things_that_exist():
    rulings, known = {ruling.name for ruling in ruling_heads()}, all_rules()
    assert [(e.name, id) for e in ENTRIES for id in e.rules if id not in known] == []
    assert [e.name for e in ENTRIES if isinstance(e.example, str) and e.example not in rulings] == []
    assert [e.name for e in ENTRIES if not (e.rules if e.text else computation(e.name))] == []
    assert {name for entry in ENTRIES for name in entry.changes} <= {entry.name for entry in ENTRIES}
    assert len({entry.name for entry in ENTRIES}) == len(ENTRIES)


def test_every_reading_has_its_words():
    wanted = {
        id: list(map(str, alternatives(rule))) for id, rule in all_rules().items() if alternatives(rule)
    }
    assert {id: list(words) for id, words in reading_words().items()} == wanted
