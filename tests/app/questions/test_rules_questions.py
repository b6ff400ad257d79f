"""Questions in a player's own words. The expected answers were worked out from the rulebooks."""

import random
import re
from collections import defaultdict
from pathlib import Path

import pytest
from support import clinic, clinic_json

import clinic_solver
from clinic_solver.model.catalogue import LACKING, all_rules, find_expansion
from clinic_solver.questions.asking import vocabulary
from clinic_solver.questions.asking.answering import find, knowledge
from clinic_solver.questions.asking.grammar import understand
from clinic_solver.questions.asking.trial import Trial
from clinic_solver.questions.asking.written import written
from clinic_solver.questions.rules import rule_entries
from clinic_solver.scenarios.reading.ruling_entries import bundled_entries, read_bundled, spelt_out


def said(question, box=None):
    answer = find(question, (), box).answer
    assert answer is not None
    return answer.verdict if answer.number is None else answer.number


@pytest.mark.parametrize(
    ("question", "right"),
    [
        ("Can I play Gynecologists together with Pediatrics?", "no"),
        ("Can two treatment rooms be next to each other?", "no"),
        ("Can I use my savings to buy popularity?", "no"),
        ("Can I hire a doctor if I have no parking space left?", "no"),
        ("can a nurse carry two capsules", "no"),
        ("can a stretcher move a patient who is already inside", "no"),
        ("can the stretcher use the helipad", "yes"),
        ("can an elder use a conveyor", "yes"),
        ("How many nurses does a white doctor need to treat a red patient?", 3),
        ("Can I take the same action three times in a round?", "no"),
        ("How much does a satellite dish cost?", 5),
        ("How much do I have to pay the CEO each round?", 6),
        ("Can a surgeon treat a patient in a normal treatment room?", "no"),
        ("Can stretcher bearers carry old people?", "no"),
        ("Am I allowed to rotate my Urban Design card?", "no"),
        ("Is the morgue mandatory?", "yes"),
        ("Can my popularity go negative?", "yes"),
        ("What do I earn for a red patient with two gardens next to the room?", 36),
        ("I have two entrances and a helipad: how many queue points?", 4),
        ("can an edler use the helipda", "no"),
        ("How much upkeep does a scanner add?", 2),
        ("An orange doctor and two nurses, what's my payroll?", 3 + 2),
        ("One red and one white patient cured. What's my income?", 32 + 8),
        ("Six modules and one orderly in a supply room. How much upkeep do I pay?", 6 - 3),
        ("Two working buildings, highest floor 3, no janitor hired. What's the conveyor fee?", 3 + 2 + 1),
        ("2 players, 4 cardiology patients in pre-admissions. Does a virus appear?", "no"),
        ("2 players, 5 cardiology patients in pre-admissions. Does a virus appear?", "yes"),
        ("Can I send a patient back to pre-admissions once he's inside?", "no"),
        ("Can I take a janitor, a nurse and a CEO all at once?", "no"),
        ("My nurse has a white capsule and the patient is yellow. How many nurses do I need?", 2),
        ("Orange doctor, yellow patient. How many nurses?", 1),
        ("What do I pay for a helipad and an entrance together?", 5 + 1),
        ("How much is a third entrance?", 1),
        ("Can I put an entrance on the second floor?", "no"),
        ("Is a garden considered a module?", "no"),
        ("Is the lab a special module?", "yes"),
    ],
)
def test_the_verdict_or_number_is_right(question, right):
    assert said(question) == right


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (
            "What happens when a patient dies?",
            "5 popularity for each death, and the patient leaves the game with a car",
        ),
        ("How many queue points do I get when I admit patients?", "1 for each entrance and each helipad"),
        ("Do orderlies reduce salaries or only upkeep?", "upkeep only"),
        ("who goes first next round", "least popularity goes first"),
        ("tiebreak", "whoever reached that score first"),
    ],
)
def test_an_open_question_gets_words_and_no_verdict(question, words):
    answer = find(question).answer
    assert words in answer.text
    assert answer.verdict is None


@pytest.mark.parametrize(
    ("question", "right"),
    [
        ("Is it true that a nurse can't carry two capsules?", "yes"),
        ("Are elders banned from the helipad?", "yes"),
        ("Is it illegal for an elder to ride the conveyor?", "no"),
        ("So I can't buy popularity with savings, right?", "yes"),
        ("Can't a surgeon treat in a treatment room?", "no"),
        ("Is the morgue optional?", "no"),
        ("Can an orange doctor treat a white patient without nurses?", "no"),
        ("Does money I don't spend carry over?", "yes"),
        ("Is the bonus supply room free?", "no"),
        ("Does a helipad cost $5?", "yes"),
        ("Does a helipad cost $4?", "no"),
        ("Is it not allowed to hire two doctors at once?", "yes"),
        ("Isn't it allowed to hire two doctors at once?", "no"),
        ("Patients can't wait in a hub, can they?", "no"),
        ("There's no limit on nurses in a room, right?", "yes"),
        ("Is it true that gardens have no upkeep?", "no"),
        ("My brother says I can't hire a doctor and a nurse together. Is he wrong?", "yes"),
        ("Is it legal not to treat a patient?", "yes"),
        ("Nothing can be built on a dish, true?", "yes"),
        ("Hi all! I want to have two conveyors in the same room. Is that illegal? Thanks!", "yes"),
    ],
)
def test_yes_and_no_belong_to_the_question_as_it_was_put(question, right):
    answer = find(question).answer
    assert answer.verdict == right
    assert answer.text.lower().startswith(right)


@pytest.mark.parametrize(
    ("question", "box", "right"),
    [
        ("How much is a satellite dish?", {"price.helipad": 4}, 4),
        ("How much is a supply room on floor 2?", {"price.module": 3}, 5),
        ("Two patients died. How much popularity do I lose?", {"penalty.death": 7}, 14),
        ("Can a treatment room hold 3 patients?", {"capacity.treatment-room.patient": 3}, "yes"),
        ("Can I take the same action three times?", {"actions.repeats": 3}, "yes"),
        ("Can I hire 3 times in a round?", {"actions.repeats": 3}, "yes"),
        ("Does the virus reach a patient in the ICU?", {"virus-in-icu": "hit"}, "yes"),
        ("Can a stretcher carry an elder?", {"stretcher-patients": "anyone"}, "yes"),
        ("Do orderlies reduce wages?", {"orderly-discount": "all-expenses"}, "yes"),
        ("Does the lab give popularity for a red doctor?", {"laboratory.red-doctor": "earns-nothing"}, "no"),
        ("Can I build a treatment room before the supply room?", {"build.supply-first": "yes"}, "no"),
        ("Must a building have a treatment room to score?", {"building-needs": "treatment-room"}, "yes"),
        ("How much is a supply room on floor 2?", {"price.supply-room": (1, 3, 6, 10)}, 6),
        ("I used 9 time. How many points do I lose?", {"time-track": (2, 5, 9, 14)}, 3),
    ],
)
def test_the_users_box_is_applied(question, box, right):
    assert said(question, box) == right


@pytest.mark.parametrize(
    ("question", "wrong"),
    [
        ("Does Hire come before Build?", "yes"),
        ("I've already built twice this round, can I build again?", "yes"),
        ("Can the bariatric surgeon treat two obese patients at once?", "yes"),
        ("Can I build two hubs on floor 1?", "yes"),
        ("Can I hire two doctors in one round?", "no"),
        ("With a CEO, do I pay upkeep for an empty room?", "yes"),
        ("Is it false that elders have cars?", "no"),
        ("Can a doctor walk out of the clinic?", "yes"),
        ("Does a helipad get pricier on higher floors?", "yes"),
        ("With janitors, do I pay the conveyor fee if I have no conveyors?", "yes"),
        ("Two of us tonight, is neurology in?", "yes"),
        ("Can I have two pediatric hubs?", "yes"),
    ],
)
def test_a_near_miss_does_not_lend_its_verdict(question, wrong):
    answer = find(question).answer
    assert answer is None or answer.verdict != wrong


def test_an_answer_that_rests_on_the_box_says_so(tmp_path):
    (box := tmp_path / "box.yaml").write_text("price.helipad: 4\nprice.supply-room: [1, 3, 6, 10]\n")
    for question, rule in (("a helipad", "price.helipad"), ("a supply room", "price.supply-room")):
        answer = clinic_solver.ask(f"How much is {question}?", rules=box).answer
        assert (answer.rules, answer.standing) == ((rule,), "your box")
    assert "the values in your box" in clinic("rules", "how much is a helipad", "--rules", str(box)).stdout
    assert clinic_solver.ask("How much is a helipad?").answer.standing == "assumed"
    assert clinic_solver.ask("How much is a garden?", rules=box).answer.standing == "assumed"


def test_a_value_from_the_box_does_not_hide_an_assumed_one():
    answer = find("A red doctor and a nurse, what are my wages?", (), {"wage.nurse": 2}).answer
    assert (answer.number, answer.standing) == (4 + 2, "assumed")


def test_no_word_stands_for_two_terms():
    """Words are known by their stems, so 'escalate' would silently take the place of 'escalator'."""
    data, meanings = read_bundled(Path(vocabulary.__file__).with_suffix(".yaml")), defaultdict(set)
    lines = [line for part in ("grammar", "pieces", "ideas", "light") for line in data[part].items()]
    for term, phrases in [*lines, ("", data["filler"])]:
        for phrase in phrases.split(","):
            meanings[tuple(map(vocabulary.stem, phrase.split()))].add(term)
    assert {stems: terms for stems, terms in meanings.items() if len(terms) > 1} == {}


def test_the_numbers_in_a_text_come_from_the_box():
    assert "$9 a round" in find("What does the CEO do?", (), {"wage.ceo": 9}).answer.text


def test_expansions_narrow_the_answer():
    ask = clinic_solver.ask
    assert ask("how many rounds are there").answer.number == 6
    assert ask("how many rounds are there", ["round vii"]).answer.number == 7
    assert ask("how much does a baby pay", ["pediatrics"]).answer.number == 17
    assert ask("how much does a baby pay", ["gynecologists"]).answer.number == 25
    assert {e for ruling in ask("arson", ["events"]).rulings for e in ruling.expansions} == {"Events"}
    assert "CEO is not among the expansions" in ask("CEO wage", ["events"]).notes[0]
    with pytest.raises(clinic_solver.ScenarioError, match="cannot be combined"):
        ask("CEO wage", ["gynecologists", "obstetrics"])


@pytest.mark.parametrize(
    ("question", "expansion", "without", "with_it"),
    [
        ("Can a doctor leave the clinic?", "amenities", "no", "yes"),
        ("Can I fire an orderly?", "ceo", "no", "yes"),
        ("Can I fire a nurse?", "ceo", "no", "no"),
        ("Do orderlies reduce wages?", "gynecologists", "no", "no"),  # its example needs other expansions
        ("Can I move a conveyor?", "janitors", "no", "yes"),
        ("Do conveyors cost upkeep?", "janitors", "no", "yes"),
        ("Do I lose popularity when a patient dies?", "morgue", "yes", "no"),
        ("Does the game end after round 6?", "round vii", "yes", "no"),
        ("Can I build above floor 3?", "floor 4", "no", "yes"),
        ("Can a normal patient use the operating room?", "cosmetic surgery", "yes", "no"),
    ],
)
def test_tonights_expansion_changes_a_base_rule(question, expansion, without, with_it):
    assert said(question) == without
    assert find(question, [find_expansion(expansion)]).answer.verdict == with_it


@pytest.mark.parametrize(
    "question",
    [
        "can a dentist use the conveyor",
        "can a doctor treat a dog",
        "how much does a swimming pool cost",
        "can a purse carry a capsule",
    ],
)
def test_with_no_answer_there_is_no_verdict_and_a_scenario_to_type(question):
    result = clinic_solver.ask(question)
    assert (result.answer, result.rulings) == (None, ())
    assert clinic_solver.check(result.scenario).status == "legal"


@pytest.mark.parametrize("module", LACKING)
def test_a_module_that_we_lack_is_named_as_that(module):
    result = clinic_solver.ask(f"Can a nurse use the {module}?")
    assert result.answer is None
    assert "We do not have the rules of" in result.notes[0]


def test_the_command_and_python_agree():
    question = "Can I use my savings to buy popularity?"
    code, printed = clinic_json("rules", question, "--expansion", "ceo")
    assert (code, printed) == (0, clinic_solver.ask(question, ["ceo"]).to_json())
    assert set(printed["answer"]) == {"question", "text", "verdict", "number", "rules", "standing"}
    assert (printed["answer"]["rules"], printed["answer"]["standing"]) == (["price.popularity"], "book")
    assert printed["rulings"][0]["cases"][0]["broken"] == "price.popularity"


def test_sources_are_spelt_out():
    assert "Nathan Morse" in clinic("rules", "how much money do I start with").stdout
    bare = {
        word for rule in rule_entries({}).values() for word in re.findall(r"\b[A-Z0-9]{2,}\b", rule.source)
    }
    assert {word for word in bare if not word.isdigit()} <= {"CEO", "ICU", "TV", "VII", "VIP"}


def test_an_example_is_not_broken_by_the_users_box(tmp_path):
    (box := tmp_path / "box.yaml").write_text("price.pillar: 40\nwage.nurse: 2\n")
    (ruling,) = clinic_solver.ask("pillar-beside-a-car", rules=box).rulings
    assert (ruling.cases[0].status, ruling.set_aside) == ("legal", ("price.pillar",))


def test_every_text_and_figure_can_be_worked_out():
    known, words = knowledge(), knowledge().words
    question = understand(
        words.readings(words.mended("2 players, 5 patients, 1 building, 1 janitor, floor 1"))[0], words
    )
    for entry in (entry for entry in bundled_entries() if entry.text):
        trial = Trial(question, words, known.pages_of(entry), {})
        for answer in {answer for _, answer in entry.asked}:
            reply = written(entry, answer, trial)
            assert "{" not in reply.text
            assert answer == "about" or (reply.holds, reply.number) != (None, None), entry.name


def test_any_pieces_in_a_computed_phrasing_get_an_answer_or_none():
    words, rng = knowledge().words, random.Random(0)
    for entry in (entry for entry in bundled_entries() if not entry.text):
        for phrasing, _ in rng.sample(entry.asked, min(2, len(entry.asked))):
            question = re.sub(
                r"[A-Z]{4,}",
                lambda slot: (
                    rng.choice(["", "red ", "3 "])
                    + rng.choice(
                        sorted(term for term, classes in words.classes.items() if slot[0] in classes)
                    )
                ),
                rng.choice(list(spelt_out(phrasing))),
            )
            answer = find(question).answer
            assert answer is None or (answer.rules and set(answer.rules) <= set(all_rules())), question
