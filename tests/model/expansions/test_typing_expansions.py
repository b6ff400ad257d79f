"""The ways in which a player might type an expansion's pieces, places and sentences."""

import re
from pathlib import Path

import pytest
from support import legal

from clinic_solver.model.catalogue import bundled, find_expansion, rules_for
from clinic_solver.model.state.position import Game
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.sentences import read_sentence, sentence

NAMES = Names(rules_for(Game(tuple(page for page in bundled() if page.name != "gynecologists"))))
RIDE = "move white patient to B1 by stretcher"
CARRY = "move nurse from A1 to B1 with red capsule"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Intensive Care Unit", "icu"),
        ("ER", "emergency room"),
        ("resuscitation room", "resuscitation"),
        ("Pediatric Service Hub Module", "pediatrics hub"),
        ("paediatric room", "pediatric treatment room"),
        ("obesity service hub", "bariatric hub"),
        ("Satellite TV tile", "satellite dish"),
        ("coffee-maker", "coffeemaker"),
        ("underground utility works", "utility work"),
        ("rest room", "restroom"),
    ],
)
def test_tiles(typed, name):
    assert NAMES.tile(typed).name == name


@pytest.mark.parametrize(
    ("typed", "name", "count"),
    [
        ("2 stretcher-bearer teams", "stretcher team", 2),
        ("stretcher bearers", "stretcher team", 1),
        ("two pregnant women", "pregnant woman", 2),
        ("3 babies", "baby", 3),
        ("pink baby", "baby", 1),
        ("morbidly obese patient", "obese patient", 1),
        ("obese cardiology patient", "cardiology obese patient", 1),
        ("bariatric doctor", "bariatric surgeon", 1),
        ("blue doctor", "surgeon", 1),
        ("purple", "workaholic doctor", 1),
        ("red popstar", "red pop star", 1),
        ("2 Secretaries", "secretary", 2),
    ],
)
def test_people(typed, name, count):
    person, n = NAMES.people(typed)
    assert (str(person), n) == (name, count)


@pytest.mark.parametrize(("typed", "name"), [("the dorm", "dormitory"), ("VIP parking lot", "vip parking")])
def test_places(typed, name):
    assert NAMES.place(typed) == name


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("carry white patient to B1", RIDE),
        ("move white patient by stretcher to B1", RIDE),
        ("move white patient to B1 with the stretcher bearers", RIDE),
        ("move white patient to B1 via A1 by stretcher team", f"{RIDE} via A1"),
        ("move nurse with a red capsule from A1 to B1", CARRY),
        ("move nurse from A1 to B1 carrying red capsule", CARRY),
        ("move nurse from A1 to B1 via C1 with red capsule", f"{CARRY} via C1"),
        ("carry red capsule to B1 with nurse from A1", CARRY),
        ("buy red capsule", "buy red capsule"),
        ("admit white cardiology patient from the ambulance", "admit white cardiology patient by ambulance"),
        ("return 2 doctors from the dormitory", "wake 2 doctors"),
        ("move the conveyor at A1 to B1", "move conveyor from A1 to B1"),
        ("rush a pregnant woman in", "rush pregnant woman"),
        ("arson destroys the treatment room at B1", "arson burns B1"),
        ("heart attack on white patient in B1", "heart attack strikes white patient in B1"),
        ("medical convention for white doctor", "convention promotes white doctor"),
        ("panic white patient from B1", "panic sends back white patient from B1"),
        ("send orange patient on to B1", "send orange patient to B1"),
        ("clean the restroom at A2 with the orderly from C1", "clean A2 from C1"),
    ],
)
def test_sentences(typed, printed):
    assert sentence(read_sentence(NAMES, typed)) == printed


def test_the_manuals_example_holds_and_its_sentences_can_be_read():
    page = (Path(__file__).parents[3] / "docs/guide/playing-expansions.md").read_text(encoding="utf-8")
    assert legal(page.split("```")[1].removeprefix("yaml")).values["deaths"] == 1
    rows = re.findall(r"\*\*(.+?)(?: and .+?)?\.\*\*(.+?)\n\n", page.split("## People")[1], re.DOTALL)
    for title, paragraph in rows:
        names = Names(rules_for(Game((find_expansion(title),))))
        for text in re.findall(r"`(.+?)`", " ".join(paragraph.split())):
            if re.match(r"(admit|move|wake|hire|fire|take|treat|send|arson|heart|convention|panic) ", text):
                assert sentence(read_sentence(names, text)).split()[0] == text.split()[0]
    assert len(rows) == 19
