"""Every rule is cited where it acts, and a doubtful one only there. Or answers would hide what they use."""

import textwrap
from contextlib import suppress

import pytest
from source_cases import LISTED, REFUSED
from support import checked

import clinic_solver
from clinic_solver.model.catalogue import all_rules
from clinic_solver.model.declarations.sources import Setting
from clinic_solver.model.errors import Illegal
from clinic_solver.model.referee.playing import referee
from clinic_solver.model.text.names import Names
from clinic_solver.scenarios.library import bundled
from clinic_solver.scenarios.reading.position import PositionReader

WARD = "A1: psychiatry hub, B1: treatment room, C1: supply room"


def game(*lines, tiles=""):
    return "\n".join([f"clinic: {{{WARD}{', ' * bool(tiles)}{tiles}}}", "entrances: [B1 north]", *lines, ""])


def acts(*play, tiles="", more=""):
    return game("step: actions", f"play: [{', '.join(play)}]", more, tiles=tiles)


def cited(source):
    scenario = clinic_solver.load(source)
    if scenario.seats:
        return set(clinic_solver.check(scenario)._state.opening.rules.used)
    rules = scenario.rules()
    PositionReader(Names(rules), scenario.nodes, []).position()
    with suppress(Illegal):
        referee(rules, scenario.position, scenario.play).quantities.values()
    return {*rules.used, *(rule.id for rule in rules.assumptions())}


TWO = "seats: [P1, P2]"
PAIR = "[white doctor, white patient]"
# The rules, a file in which they act, and one like it in which they do not.
EXAMPLES = [
    ("payment", acts("build garden at D3", more="money: 0"), acts("build garden at D3", more="money: 1")),
    ("ground-tiles build.components", acts("build parking at D3"), game()),
    ("parking-garage", acts("build parking garage at D3", tiles="D3: parking"), game(tiles="D3: parking")),
    (
        "cosmetic.room",
        game("expansions: [cosmetic surgery]", "people: {A2: [white doctor]}", tiles="A2: operating room"),
        game("people: {A2: [white doctor]}", tiles="A2: operating room"),
    ),
    ("roof-tiles", acts("build helipad at A1.1"), game()),
    ("board", acts("build garden at A1"), acts("build garden at A2")),
    ("one-hub", acts("build cardiology hub at D1"), acts("build cardiology hub at D2")),
    ("build.cars", acts("build supply at A3", more="people: {A1: [nurse]}\ncars: [A3 west]"), game()),
    (
        "build.supply-bonus",
        acts("build treatment room at A2", "build supply room at A3"),
        acts("build treatment room at A2", "build supply room at D3"),
    ),
    ("stock", game("specials: [laboratory]", tiles="A3: triage"), game(tiles="A3: laboratory")),
    ("module-colours same-colour", game(tiles="A2: cardiology hub"), game()),
    ("one-fitting", game(tiles='A3: "supply room, conveyor, conveyor"'), game()),
    ("a-car-each", game("people: {A1: [22 nurse]}"), game("people: {A1: [21 nurse]}")),
    ("streets", game("people: {A1: [nurse]}"), game()),
    ("streets staff outside", acts("hire nurse"), acts("action hire")),
    ("patients admit.point-each", acts("admit psychiatry", more="notepad: {psychiatry: [red]}"), game()),
    (
        "notepad.gaps",
        acts("admit red", more="notepad: {psychiatry: [white, red]}"),
        game(),
    ),
    ("notepad.returns", game("notepad: {psychiatry: [red]}"), game()),
    (
        "actions.idle",
        acts("action hire"),
        acts("hire nurse", "build garden at D3", "action hire", "hire orderly"),
    ),
    ("notepad.draws", acts("action hire"), game()),
    ("university upkeep bag", game(), None),
    ("any-car-leaves care.optional nurses", game(f"people: {{B1: {PAIR}}}"), game()),
    ("expenses", game(f"people: {{B1: {PAIR}}}", "play: [buy 1 popularity]"), None),
    (
        "open-ground",
        game("people: {A3: [nurse]}", "play: [move nurse to A1]", tiles="A3: cardiology hub"),
        game(),
    ),
    ("move.no-leaving", game("people: {A1: [nurse]}", "play: [move nurse to outside]"), game()),
    (
        "garden-reach",
        game(f"people: {{A1.1: {PAIR}}}", tiles="A1.1: operating room, B1.1: psychiatry hub, A2: garden"),
        game(f"people: {{A1.1: {PAIR}}}", tiles="A1.1: operating room, B1.1: psychiatry hub, D3: garden"),
    ),
    (
        "modifier-order outpatient-services.move",
        game(
            "specials: [outpatient services]",
            "people: {A2: [white doctor], pre-admissions: [white psychiatry patient]}",
            "play: [move patient to A2]",
            tiles="A2: outpatient services, A3: garden",
        ),
        game(f"people: {{B1: {PAIR}}}", tiles="B2: garden"),
    ),
    (
        "specials.default",
        game(tiles="A3: laboratory"),
        game("specials: [laboratory]", tiles="A3: laboratory"),
    ),
    ("start.tiles start.layout start.doctor", "step: setup\n", game()),
    ("start.bonus", "step: setup\nplay: [take nurse bonus]\n", "step: setup\n"),
    ("secretary.bonus", "expansions: [secretaries]\nstep: setup\nplay: [take secretary bonus]\n", None),
    *[
        (f"service.{name}", f"players: 4\nstep: actions\nplay: [build {name} hub at A1]\n", game())
        for name in ("cardiology", "ophthalmology", "orthopedics", "neurology")
    ],
    *[
        (
            f"capacity.{room.replace(' ', '-')}.nurse",
            game(f"expansions: [{page}]", f"specials: [{room}]" * special, tiles=f"A2: {room}")
            + "people: {A1: [nurse]}\nplay: [move nurse to A2]\n",
            None,
        )
        for room, page, special in [
            ("operating room", "", True),
            ("icu", "icu", True),
            ("resuscitation", "new special modules", True),
            ("emergency room", "new special modules", True),
            ("pediatric treatment room", "pediatrics", False),
        ]
    ],
    ("cosmetic.start", "expansions: [cosmetic surgery]\nstep: setup\n", None),
    (
        "cosmetic.rivals",
        "expansions: [cosmetic surgery]\nplayers: 2\n",
        "expansions: [cosmetic surgery]\nplayers: 2\nrivals: {limousines: 1}\n",
    ),
    ("inside.start", "expansions: [inside the clinic]\nstep: setup\n", None),
    (
        "events.deck",
        "expansions: [events]\nstep: setup\n",
        "expansions: [events]\nstep: setup\nevents: {1: cheap popularity}\n",
    ),
    (
        "events.heart-attack",
        acts(more="expansions: [events]\nevents: {1: heart attack}\npeople: {B1: [white patient]}"),
        acts(more="expansions: [events]\nevents: {1: heart attack}\npeople: {B1: [yellow patient]}"),
    ),
    ("greater-demand.bag greater-demand.share", "expansions: [greater demand]\n", game()),
    ("surgeon.bag surgeon.table-row", "expansions: [surgeon]\n", game()),
    ("round-vii.bag pool-tables", "expansions: [round vii, surgeon]\n", "expansions: [surgeon]\n"),
    ("workaholic.bag", "expansions: [workaholics]\n", game()),
    (
        "janitors.ceo",
        game("expansions: [janitors, ceo]\nrules: {conveyor-fee: upkeep}", tiles='A3: "supply, conveyor"')
        + "people: {C1: [ceo]}\n",
        None,
    ),
    (
        "scanner.room-to-go",
        acts("build scanner at A1", more="expansions: [scanner]\npeople: {A1: [2 white doctor]}"),
        acts("build scanner at A1", more="expansions: [scanner]\npeople: {A1: [white doctor]}"),
    ),
    (
        "pediatrics.shifts",
        acts("shift psychiatry 4 down", "shift cardiology 4 down")
        + "expansions: [pediatrics]\nnotepad: {psychiatry: [red]}\n",
        None,
    ),
    (
        "obesity.surgeon-waits",
        game("expansions: [obesity institute]", "people: {outside: [bariatric surgeon]}")
        + "play: [move bariatric surgeon to A1]\n",
        game("expansions: [obesity institute]"),
    ),
    (
        "pediatrics.row",
        acts("admit baby", more="expansions: [pediatrics]\nnotepad: {pediatrics: [baby]}"),
        None,
    ),
    ("morgue.tile", "expansions: [morgue]\nstep: setup\n", None),
    ("start.bonus-offer", "step: setup\nbonus tiles: [money]\nplay: [take money bonus]\n", "step: setup\n"),
    ("table.reveal table.action-order", acts("P1: action hire", "P2: action build", more=TWO), game(TWO)),
    ("table.one-sold", acts("P1: build cardiology hub at A3", more=TWO), acts("P1: hire nurse", more=TWO)),
    ("table.turn-order table.reordering", game(TWO), game(TWO, "step: end")),
    ("table.winner table.tie", game(TWO, "step: end"), game(TWO)),
    ("events.rumors", acts(more=f"{TWO}\nexpansions: [events]\nevents: [vicious rumors]"), acts(more=TWO)),
    ("inside.winner", game(TWO, "step: end", "expansions: [inside the clinic]"), game(TWO, "step: end")),
    ("build.supply-first", acts("build treatment room at A2"), acts("build treatment room at C2")),
    (
        "build.beside-gardens",
        acts("build supply room at A2", tiles="D1: garden"),
        acts("build supply room at A3", tiles="D1: garden"),
    ),
    ("time-track", game("time: 4", "rules: {time-track: [2, 5]}"), game("time: 4")),
    (
        "short-list",
        acts("build supply room at A1.1", more="rules: {price.module: [3]}"),
        acts("build supply room at A1.1", more="rules: {price.module: [3, 4]}"),
    ),
    ("goal", "goal: helipads\n", None),
    ("goal.five-specials", "goal: specials\n", None),
    (
        "utility-work",
        game("expansions: [utility work]\npeople: {outside: [nurse]}", tiles="D3: utility work"),
        game("expansions: [utility work]\npeople: {outside: [nurse]}", tiles="D3: garden"),
    ),
]
# These settle a misprint or describe the randomizer's deck, so no game depends on them.
REMARKS = {"finance.names", "icu.stray-example", "new-appointments.parts", "virus.pieces", "randomizer.deck"}
# And these only say how a game is put together, for whoever asks.
REMARKS |= {"combining", "phases", "popularity-order", "shared-boards"}


@pytest.mark.parametrize(("ids", "acting", "idle"), EXAMPLES, ids=[ids for ids, *_ in EXAMPLES])
def test_a_rule_is_cited_where_it_acts(ids, acting, idle):
    assert cited(acting) >= set(ids.split())
    assert idle is None or cited(idle).isdisjoint(ids.split())


def test_every_rule_has_an_example_that_cites_it():
    shown = {id for ids, *_ in EXAMPLES for id in ids.split()}.union(*map(cited, bundled("rulings")))
    shown |= {id for id, *_ in (*LISTED, *REFUSED)}
    rules = {id for id, rule in all_rules().items() if not isinstance(rule, Setting)}
    assert rules - shown == REMARKS


@pytest.mark.parametrize(
    ("id", "text"),
    [
        (
            "pharmacy.births",
            game("expansions: [pharmacy]", "people: {B1: [white capsule, nurse, white patient]}"),
        ),
        ("event-timing", acts(more="expansions: [events]\nevents: {1: cheap popularity}")),
        ("workaholic.red", game("expansions: [workaholics]", "people: {B1: [workaholic, white patient]}")),
    ],
)
def test_a_rule_that_is_only_nearby_is_not_cited(id, text):
    assert id not in cited(text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("step: setup\nplay: [build psychiatry hub at B2]", "was read as a free starting tile"),
        (game("expansions: [amenities]", "round: 2", "people: {outside: [nurse]}"), "count as just hired"),
        (game("expansions: [cosmetic]", tiles="A2: operating room"), "A2 is the one reserved for stars"),
        ("expansions: [cosmetic]\nplayers: 2", "as many limousines as this player"),
        (acts(more="expansions: [events]\nevents: {1: arson}"), "Round 1: arson."),
        (
            game("expansions: [virus]", "people: {pre-admissions: [4 white psychiatry patient]}"),
            "a virus breaks out in psychiatry",
        ),
        (
            acts(
                "buy red capsule", tiles="A3: cardiology hub", more="expansions: [pharmacy]\npharmacy: [red]"
            ),
            "No hub was named for the red capsule, so it went to A1",
        ),
        ("expect: ['nurses_needed(\"surgeon\", red) >= 0']", "counts as if one could"),
        ("expect: ['fee(red, gardens=-1) == 32']", "'gardens' of fee runs from 0 upward"),
    ],
)
def test_what_was_taken_for_granted_is_noted(text, said):
    assert any(said in note for note in checked(textwrap.dedent(text)).notes)


@pytest.mark.parametrize(
    "text",
    [
        acts("buy red capsule", more="expansions: [pharmacy]\npharmacy: [red]"),
        "expect: ['nurses_needed(red, red) == 0', 'fee(red, gardens=0) == 32']",
        game("expansions: [cosmetic]", tiles='A2: "operating room, reserved"'),
    ],
)
def test_what_was_spelt_out_is_not_noted(text):
    assert not [note for note in checked(text).notes if not note.startswith(("Left out", "This answer"))]
