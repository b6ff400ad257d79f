"""Conflicts planted in an expansion that exists only here. The audit has never heard of it."""

import pytest

import clinic_solver
from clinic_solver.model.base.accounts import earn
from clinic_solver.model.base.admin import WORSENING
from clinic_solver.model.base.components import STOCK, TILE
from clinic_solver.model.base.facts import PERSON, ROOM, fitted
from clinic_solver.model.base.movement import STEP
from clinic_solver.model.base.seating import CAPACITY, SEAT
from clinic_solver.model.base.treatments import FEE
from clinic_solver.model.catalogue import register, unregister
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import ANY, PersonKind, Seat, Site, TileKind
from clinic_solver.model.declarations.procedures import Moment
from clinic_solver.model.declarations.reach import Reach
from clinic_solver.model.declarations.sources import ASSUMED
from clinic_solver.model.expressions.terms import known, minimum
from clinic_solver.model.state.pieces import Person


@pytest.fixture
def page():
    planted = Expansion("Planted", "test")
    planted.planted = planted.rule("planted.rule", "Test", "A rule for the audit to find.")
    register(planted)
    yield planted
    unregister(planted)


def only_finding(other):
    result = clinic_solver.audit(["planted", other])
    (finding,) = result.findings
    assert (result.status, finding.ruling) == ("refuted", None)
    assert "planted.rule" in finding.rules
    assert clinic_solver.check(finding.scenario).status in ("legal", "illegal")
    return finding


def status(other):
    return clinic_solver.audit(["planted", other]).pairs[0].status


def test_a_clash_is_found_and_a_ruling_settles_it(page):
    page.declare(TileKind("wet floor", page.planted, Site.FITTING))
    page.sets(STEP, 5, page.planted, when=lambda x: x[fitted("wet floor")])
    finding = only_finding("coffeemaker")
    assert (finding.kind, finding.replayed) == ("clash", True)
    assert "coffeemaker, wet floor" in finding.scenario
    assert {outcome.outcome.split(",")[0] for outcome in finding.outcomes} == {"time = 0", "time = 5"}
    page.orders(STEP, "coffeemaker.step", "planted.rule", page.rule("planted.wins", ASSUMED, "It wins."))
    result = clinic_solver.audit(["planted", "coffeemaker"])
    assert (result.status, result.findings[0].ruling) == ("legal", "planted.wins")


def test_two_sets_that_agree_or_never_meet_are_compatible(page):
    page.sets(STEP, 2, page.planted, when=lambda x: x[PERSON] == "elder" and x[fitted("conveyor")])
    page.sets(STEP, 7, page.rule("planted.nurse", "Test", "Slow."), when=lambda x: x[PERSON] == "nurse")
    assert [f.kind for f in clinic_solver.audit(["planted", "hospice"]).findings] == ["dead rule"]  # 2 is 2
    page.declarations.remove(next(d for d in page.declarations if getattr(d, "rule", None) is page.planted))
    assert status("hospice") == "compatible"


def test_a_clash_under_only_one_reading_is_found(page):
    pace = page.reading("planted.pace", None, "usual brisk", "How quickly people walk.")
    page.sets(STEP, 0, pace, when=lambda x: x[pace] == "brisk")
    finding = clinic_solver.audit(["planted", "hospice"]).findings[0]
    assert (finding.kind, finding.ruling, "planted.pace: brisk" in finding.scenario) == ("clash", None, True)


def test_an_order_is_found(page):
    page.scales(FEE, 2, 1, page.planted)
    finding = only_finding("satellite tv")
    # A white patient under a dish: 8 * 2 + 3, or (8 + 3) * 2.
    incomes = {outcome.outcome.split("income = ")[1][:2] for outcome in finding.outcomes}
    assert (finding.kind, incomes) == ("order", {"19", "22"})


def test_a_dead_rule_is_found(page):
    page.caps(CAPACITY, 0, page.planted, when=lambda x: x[SEAT] == "secretary")
    finding = only_finding("secretaries")
    assert (finding.kind, finding.rules[0]) == ("dead rule", "capacity.hub.secretary")


def test_a_new_sort_of_doctor_leaves_a_gap(page):
    page.declare(PersonKind("locum", page.planted, doctor=True))
    (finding,) = clinic_solver.audit(["planted", "amenities"]).findings
    assert (finding.kind, finding.ruling, "cafeteria: [locum]" in finding.scenario) == (
        "gap",
        "no-seat",
        True,
    )


def test_triggers_that_do_not_commute_are_found(page):
    @page.on(Moment.AFTER_CARE, page.planted)
    def tithe(table):
        earn(table, -minimum(table.tally.get("income", 0), 1), page.planted, "tithe")

    finding = only_finding("hospice")  # the tithe is due only if the rent has come first
    assert (finding.kind, finding.replayed, "hospice: [elder]" in finding.scenario) == ("order", True, True)


def test_triggers_that_commute_are_compatible(page):
    page.on(Moment.AFTER_CARE, page.planted)(lambda table: earn(table, 1, page.planted, "gift"))
    assert status("hospice") == "compatible"


def test_an_overfull_room_is_found(page):
    @page.on(Moment.ROUND_END, page.planted)
    def promote(table):
        for place, secretary, n in table.everyone("secretary"):
            table.take(secretary, place, n)
            table.put(Person("orderly"), place, n)

    finding = only_finding("secretaries")
    assert (finding.kind, finding.rules[1]) == ("invariant", "capacity")
    assert finding.outcomes[0].outcome.startswith("broken: no orderly")


def test_a_lost_car_is_found(page):
    @page.on(Moment.ROUND_END, page.planted)
    def vanish(table):
        for place, secretary, n in table.everyone("secretary"):
            table.take(secretary, place, n)

    assert only_finding("secretaries").rules[1] == "a-car-each"


def test_a_stock_too_small_to_start_with_is_found(page):
    page.sets(STOCK, 0, page.planted, when=lambda x: x[TILE] == "morgue")
    assert only_finding("morgue").kind == "invariant"


def test_two_pieces_of_one_name_clash(page):
    page.declare(PersonKind("janitor", page.planted))
    assert only_finding("janitors").kind == "clash"


def test_an_opaque_procedure_is_not_analysed_unless_it_says_what_it_reaches(page):
    page.on(Moment.ROUND_START, page.planted)(lambda table: table.put(Person("nurse"), "outside"))
    assert (status("secretaries"), status("floor 4")) == ("not analysed", "independent")
    page.declare(Reach(("nurse",)))
    assert (status("secretaries"), status("icu")) == ("independent", "not analysed")


def test_a_rule_that_cannot_run_on_unknowns_is_not_analysed(page):
    page.on(Moment.AFTER_CARE, page.planted)(lambda table: known(table.count("elder")))
    page.sets(WORSENING, 3, page.planted, when=lambda x: x[ROOM] == "icu" and bool(x.survey.modules))
    assert (status("hospice"), status("icu")) == ("not analysed", "not analysed")


@pytest.fixture
def rival():
    second = Expansion("Rival", "test")
    second.own = second.rule("rival.rule", "Test", "A rule for the planted one to meet.")
    register(second)
    yield second
    unregister(second)


@pytest.mark.parametrize(
    "chosen",
    [
        lambda x: x.person.service == "cardiology",
        lambda x: x.person.colour == 3,
        lambda x: x.person == Person("patient", 2, "cardiology"),
    ],
)
def test_two_fees_for_one_patient_clash(page, rival, chosen):
    page.sets(FEE, 15, page.planted, when=chosen)
    rival.sets(FEE, 1, rival.own, when=chosen)
    result = clinic_solver.audit(["planted", "rival"])
    finding = result.findings[0]
    assert (result.status, finding.rules) == ("refuted", ("planted.rule", "rival.rule"))
    incomes = {outcome.outcome.split("income = ")[1].split(",")[0] for outcome in finding.outcomes}
    assert (finding.kind, finding.replayed, incomes) == ("clash", True, {"1", "15"})


def test_fees_for_different_services_are_compatible(page, rival):
    page.sets(FEE, 15, page.planted, when=lambda x: x.person.service == "cardiology")
    rival.sets(FEE, 1, rival.own, when=lambda x: x.person.service == "psychiatry")
    assert status("rival") == "compatible"


@pytest.mark.parametrize("looks", [lambda x: x.place == "outside", lambda x: x.room is not None])
def test_a_rule_that_looks_at_the_place_itself_is_not_analysed(page, rival, looks):
    page.sets(FEE, 15, page.planted, when=looks)
    rival.sets(FEE, 1, rival.own)
    assert status("rival") == "not analysed"


def test_a_doctor_seated_beyond_another_pages_limit_is_found(page):
    page.declare(PersonKind("locum", page.planted, doctor=True))
    page.declare(Seat(page.planted, "hub", "locum", ("locum",), ANY))
    finding = only_finding("scanner")
    assert (finding.kind, finding.rules[0]) == ("clash", "capacity.scanner.doctor")


def _smuggle(table):
    """No name in this code gives away that it moves anybody."""
    if table.round == 5 and "secretary" in table.rules.people:
        for hub in table.survey.working("hub"):
            getattr(table, "PUT".lower())(Person("secretary"), hub.space, 2)


def test_a_procedure_that_goes_beyond_its_reach_is_seen_to(page):
    page.on(Moment.ROUND_START, page.planted)(_smuggle)
    assert status("secretaries") == "not analysed"
    page.declare(Reach(()))
    (pair,) = clinic_solver.audit(["planted", "secretaries"]).pairs
    assert (
        "planted.rule of Planted was seen to reach a secretary, which its Reach leaves out"
        in pair.not_analysed
    )


def test_a_trigger_that_waits_for_a_later_round_is_run_in_it(page):
    page.on(Moment.ROUND_END, page.planted)(_smuggle)
    result = clinic_solver.audit(["planted", "secretaries"])
    assert result.status == "refuted"
    assert all("round: 5" in finding.scenario for finding in result.findings)
