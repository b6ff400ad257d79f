"""Accounts for every piece of a game, stage by stage, from its sentences and the rulebooks alone."""

from collections import Counter

from clinic_solver.model.base.parking import cars_due
from clinic_solver.model.referee.run import Run
from clinic_solver.model.state.pieces import RED
from clinic_solver.model.text.sentences import sentence

ORANGE = RED - 1
FROM_A_BAG = ("doctor", "surgeon", "workaholic doctor")
AT_THE_START = {
    "hospice": {"elder": 4},
    "cosmetic surgery": {"pop star": 4, "plastic surgeon": 1},
    "inside the clinic": {"off-duty doctor": 2, "off-duty nurse": 1, "off-duty secretary": 1},
}


def _people(table):
    return [person for crowd in table.people.values() for person, n in crowd.items() for _ in range(n)]


def census(run):
    """Everyone in the clinics, on the boards and in the bags, by kind."""
    piles = (pile for name, pile in run.table.piles.items() if name != "not just hired")
    standing = (person for table in run.seats.tables.values() for person in _people(table))
    return Counter(piece.kind for piece in (*standing, *(p for pile in piles for p in pile)) if piece)


def _treated(decision, table, pages):
    """What one treatment brings into the game, and takes out of it."""
    patient, staff = decision.person, [person.kind for person in decision.others]
    room, change = table.clinic.tiles[decision.place].kind, Counter({"capsule": -staff.count("capsule")})
    if (patient.kind, staff) == ("pregnant woman", ["gynecologist"]):
        change.update({"patient": 1, "baby": 1})
    pill = staff == ["gynecologist"] and patient.kind != "pregnant woman"
    stays = pill or room == "emergency room" or (room == "icu" and patient.level >= ORANGE)
    back_in_the_bag = patient.kind == "baby" and "pediatrics" in pages
    change[patient.kind] -= not (stays or back_in_the_bag)
    return change


def _said(decision, table, stage, pages):
    verb, *words = sentence(decision.once()).split()
    if verb == "treat" and decision.who:
        return _treated(decision, table, pages)
    if verb == "hire" and decision.person.kind not in FROM_A_BAG:
        return {decision.person.kind: 1}
    if verb == "take" and words[0] in ("nurse", "orderly", "secretary"):
        return {words[0]: 1}
    if verb in ("fire", "dismiss"):
        return {decision.person.kind: -1}
    if verb in ("start", "invite"):
        return {"pregnant woman": decision.number}
    if verb == "admit" and decision.person.kind == "pregnant woman":
        return {"pregnant woman": 1}
    if verb == "arson":
        return {"capsule": -table.count("capsule", place=decision.place)}
    return {"nurse": int(verb == "park" and stage == "choose")}  # Emergency Staffing


def _unsaid(before, after, pages):
    """What the rules bring and take without a sentence."""
    tables, piles, change = list(before.seats.tables.values()), before.table.piles, Counter()
    own = [person for table in tables for person in _people(table)]
    if before.stage == "clinics":
        for pieces in ({"doctor": 1}, *(AT_THE_START.get(page, {}) for page in pages)):
            change.update({kind: n * len(tables) for kind, n in pieces.items()})
    if before.stage == "move":
        change.subtract(p.kind for p in piles.get("university", ()) if p and p.kind == "pregnant woman")
    if before.stage == "admin":
        change["capsule"] -= len(piles.get("pharmacy", ()))
        change["workaholic doctor"] -= sum(p.kind == "workaholic doctor" and bool(p.mark) for p in own)
        change["patient"] += sum(p.kind == "baby" for p in own) * ("pediatrics" in pages)
        infected = (
            p for row in before.table.tracks.get("virus", ()) for p in piles.get(f"notepad {row}", ())
        )
        change["patient"] -= sum(bool(p) and p.kind == "patient" and p.level >= ORANGE for p in infected)
    called = [run.table.counters.get("obese patients called", 0) for run in (before, after)]
    assert called[1] <= 4 * before.table.game.players
    change["obese patient"] += called[1] - called[0]
    return change


def _tiles(table):
    return Counter(kind.name for kind, _ in table.survey.components())


def _check_tiles(before, after, decisions):
    expected = _tiles(before)
    for decision in decisions:
        verb = sentence(decision).split()[0]
        if verb in ("build", "place"):
            expected[decision.thing] += 1
            expected["parking"] -= decision.thing == "parking garage"
        elif decision.word == "parking":
            expected["parking"] += 1
        elif verb == "arson":
            tile = before.clinic.tiles[decision.place]
            expected.subtract([tile.kind, *tile.fittings])
    found = _tiles(after)
    del found["reserved"], expected["reserved"]  # a mark on the stars' room, and no piece
    assert found == expected, (found - expected, expected - found)


def take_stock(opening, record):
    """Fails unless each stage leaves just the pieces that it should. Gives the kinds that came or went."""
    run, changed = Run(opening, waits=False), set()
    run.add(record)
    run.advance()
    pages, people = {page.name for page in opening.rules.pages}, opening.rules.people
    while run.stage != "end":
        before = run.copy()
        run.advance()
        expected, deaths = census(before), 0
        expected.update(_unsaid(before, run, pages))
        for seat, table in run.seats.tables.items():
            was, taken = before.seats.tables[seat], run.readers[seat].taken[len(before.readers[seat].taken) :]
            decisions = [
                t.decision for t in taken for _ in range(t.decision.count) if not t.decision.form.chance
            ]
            for decision in decisions:
                expected.update(_said(decision, was, before.stage, pages))
            _check_tiles(was, table, decisions)
            deaths += table.tally.get("deaths", 0) - was.tally.get("deaths", 0)
            assert run.stage == "clinics" or Counter(len(car.spots) for car in table.cars) == +cars_due(table)
        if before.stage == "business" and "obstetrics" in pages:  # treated or not, they go home
            expected["pregnant woman"] = 0
        missing = expected.copy()
        missing.subtract(found := census(run))
        lost = {kind: n for kind, n in missing.items() if n}
        assert all(n > 0 and people[kind].role == "patient" for kind, n in lost.items()), (before.place, lost)
        assert sum(lost.values()) == deaths, (before.place, lost)
        changed |= {kind for kind in {*found, *census(before)} if found[kind] != census(before)[kind]}
    return changed
