"""What the page's requests do to a file and a game, without a browser."""

import re
from pathlib import Path
from random import Random

import pytest

import clinic_solver
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import bundled as pages
from clinic_solver.scenarios.library import bundled
from clinic_solver.web.answering import presented
from clinic_solver.web.asking import Asked, question
from clinic_solver.web.playing import move_played
from clinic_solver.web.routes import application
from clinic_solver.web.wording import for_the_page

ROOT = Path(__file__).parents[3]
COMMENTED = """\
clinic:              # a space, then its tile
  # the first wing
  a1: Psychiatry Hub # by the door
  B1: treatment room with bed
  # keep C1 free
expansions: [beds]
"""
TABLE = "seats:\n  Ann:\n    money: 9  # after wages\n  Ben:\n"


@pytest.fixture(scope="module")
def post():
    client = application().test_client()

    def send(path, status=200, **body):
        reply = client.post(f"/api/{path}", json=body)
        assert reply.status_code == status, reply.json
        return reply.json

    return send


def answered(**fields):
    return question(Asked(fields))(Budget(5))


@pytest.mark.parametrize("clinic", [{"A1": "psychiatry hub", "C1": "garden"}, {}])
def test_a_click_keeps_the_comments_under_clinic(post, clinic):
    text = post("view", text=COMMENTED, changes={"clinic": clinic})["text"]
    assert re.findall("#.*", text) == re.findall("#.*", COMMENTED)
    assert clinic_solver.load(text).position.clinic.count("garden") == len(clinic) // 2


def test_an_expansion_in_use_stays_on_and_the_advice_is_to_remove_its_piece(post):
    error = post("view", 422, text=COMMENTED, changes={"expansions": []})["error"]
    assert "Beds is still in use" in error["cause"] and error["suggestion"] == "Remove that first."


def test_a_click_at_a_whole_table_changes_one_seat(post):
    reply = post("view", text=TABLE, seat="Ben", changes={"clinic": {"A1": "garden"}, "round": 2})
    seats = clinic_solver.load(reply["text"]).seats
    assert [(s.position.money, len(s.position.clinic.tiles), s.position.round) for s in seats.values()] == [
        (9, 0, 2),
        (15, 1, 2),
    ]
    assert "# after wages" in reply["text"] and reply["view"]["clinic"] == {"A1": "garden"}


@pytest.mark.parametrize("name", bundled("examples"))
def test_an_example_passes_its_own_check(name):
    assert answered(question="check", text=bundled()[name].read_text(encoding="utf-8")).status == "legal"


def test_solitaire_keeps_the_card(monkeypatch):
    monkeypatch.setattr(clinic_solver, "solitaire", lambda scenario, budget: scenario, raising=False)
    text = "players: 3\nround: 4\nexpansions: [urban design]\ncard: {heights: '2 1', met: 7}\n"
    asked = answered(question="solitaire", goal="helipads", text=text, expansions=True)
    assert (asked.game.card.met, asked.game.players, asked.position.round) == (7, 1, 1)


def test_a_card_is_planned_as_a_game_from_the_players_own_money():
    text = "expansions: [urban design]\ncard: {heights: '2 1/1', met: 7}\nmaximize: [income]\nuntil: 2\n"
    result = question(Asked({"question": "layout", "aim": "game", "text": text}))(
        Budget(1, 1, repeatable=True)
    )
    assert result.values["card_met"] and (result.cash[0].cash, len(result.rounds)) in (
        (15, 6),
        (20, 6),
    )  # with the bonus


def test_an_impossible_card_is_shown_with_the_nearest_clinic():
    text = "expansions: [urban design]\ncard: {heights: '5'}\n"
    shown = presented(question(Asked({"question": "layout", "aim": "worth", "text": text}))(Budget(30, 1)))
    assert shown["result"]["status"] == "impossible"
    assert [step["heading"] for step in shown["steps"]] == ["The nearest clinic"]


def test_an_event_is_explained_and_what_it_did_by_default_is_listed(post):
    text = (
        "expansions: [events]\nevents: [arson]\nstep: actions\nclinic: {B1: treatment room}\nplay: [next]\n"
    )
    game = post("game", text=text)["game"]
    assert "burns" in game["boards"]["tracks"][0]["meanings"][0]
    assert game["rows"][0]["defaults"] == [{"seat": "", "play": ["arson burns B1"]}]


def test_a_plan_shows_the_bodies_in_the_morgue(post):
    text = "expansions: [morgue]\nclinic: {A1: morgue}\nso far: {bodies: 2}\n"
    assert post("view", text=text)["now"]["steps"][0]["progress"]["counters"] == {"bodies": 2}


def test_a_kept_box_loses_only_what_cannot_be_read(post):
    reply = post("box", box="price.helipad: 4\nprice.dragon: 9\n", salvage=True)
    assert (reply["box"], reply["lost"]) == ("price.helipad: 4\n", ["price.dragon: 9"])


def test_no_message_of_the_library_sends_the_page_to_the_command_line():
    folders = ("model", "solvers", "scenarios", "proofs", "app/questions")
    words = re.compile(r" --[a-z]|'clinic [a-z]|first (aim|objective)")
    sources = (path.read_text("utf-8") for folder in folders for path in (ROOT / folder).rglob("*.py"))
    telling = [text for source in sources for text in re.findall('"([^"\n]+)"', source) if words.search(text)]
    assert telling and not [text for text in for_the_page(telling) if words.search(text)]
    assert for_the_page(
        ["Nothing was found. A longer --time-limit may do.", "card_met = false", "working_rooms >= 3"]
    ) == ["Nothing was found. A longer time limit may do.", "the card is missed", "working rooms at least 3"]


def test_an_answer_is_followed_only_as_far_as_the_next_draw(post):
    text = "step: actions\nclinic: {A1: psychiatry hub}\nentrances: [A1 west]\n"
    plan = [
        "action hire",
        "hire nurse",
        "park car at D3 east",
        "action admit",
        "admit red psychiatry patient",
    ]
    reply = post("game", text=text, follow=plan)
    assert reply["game"]["line"] == ["action hire", "hire nurse", "next"]
    assert reply["game"]["turn"]["kind"] == "draw" and "2 sentences" in reply["notes"][0]


def test_a_move_is_found_and_replaced_in_a_play_that_never_says_next(post):
    text = (
        "step: actions\nclinic: {A1: psychiatry hub}\nplay: [hire nurse, build garden at C1, hire orderly]\n"
    )
    line = clinic_solver.play(text)
    assert move_played(line, line.undo(2))[1] == "build garden at C1"
    passed = post("game", text=text, at=1, say=["next"], instead=True)["game"]
    assert (passed["line"], passed["where"]) == (["hire nurse", "next", "next"], "round 1, action 3")


def test_a_face_down_event_and_the_order_of_a_bag_are_not_sent(post):
    def seen(third, deal):
        events = f"events: {{1: staffing shortage, 2: staffing shortage, 3: {third}}}"
        text = f"expansions: [events]\nstep: actions\n{events}\ndeal: {{patients: {deal}}}\n"
        return post("game", text=text)["game"]

    assert seen("arson", "[red, white]") == seen("heart attack", "[white, red]")


@pytest.mark.parametrize("seed", range(3))
def test_every_legal_sentence_can_be_clicked(post, seed):
    """Random play under random expansions. A sentence is listed or on a board, and so are its targets."""
    random = Random(seed)
    while True:
        game = {
            "expansions": [page.name for page in random.sample(pages(), 8)],
            "step": "setup",
            "seed": seed,
        }
        try:
            clinic_solver.load(game | {"seats": ["Ann", "Ben"] * (seed == 2) or None})
        except clinic_solver.ScenarioError:  # a banned pair
            continue
        break
    reply = post("game", text="format: 1\n", changes=game | {"seats": ["Ann", "Ben"] * (seed == 2)})
    for _ in range(30):
        shown = reply["game"]
        options, boards = shown["turn"]["options"], shown["boards"]
        clinic = next(seat for seat in shown["seats"] if seat["name"] == shown["turn"]["seat"])
        places = [*clinic["spaces"], *clinic["zones"]]
        slots = [slot for row in (*boards["notepad"], boards["university"]) for slot in row["spaces"]]
        targets = {found["name"] for found in (*places, *slots)}
        targets |= {road for space in clinic["spaces"] for road in space["streets"].values()}
        pieces = {slot["name"] for slot in slots if slot["piece"]}
        for option in (option for option in options if option["sort"] == "deed"):
            assert option["group"] or option["source"] in pieces, option
            assert set(option.get("targets", ())) <= targets, option
        verb = random.choice(sorted({option["words"].split()[0] for option in options}))
        say = random.choice([option["say"] for option in options if option["words"].startswith(verb)])
        reply = post("game", text=reply["text"], say=[say])
    assert [option["say"] for option in reply["game"]["turn"]["options"]] == list(
        clinic_solver.play(reply["text"]).turn.options
    )
    listed = [said["at"] for row in reply["game"]["rows"] for said in row["sentences"]]
    assert sorted(listed) == list(range(1, 31))
