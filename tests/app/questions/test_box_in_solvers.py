"""Each solver and the prover, with a box in another form. The falsifier draws such boxes at random too."""

from tabletop import Tabletop

import clinic_solver
from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.solvers.game.bound.dual_bound import upper_bound

TABLE = Tabletop()


def test_a_round_stops_short_of_a_mark():
    """Treating scores 2 for the patient and 1 popularity, and the two walks take 3 time."""
    people = {"A1": ["white doctor"], "pre-admissions": ["white psychiatry patient"]}
    assert TABLE.best("score", people=people, rules={"time-track": [4]}).treated == 1
    steep = {"time-track": [1, 2, 3], "penalty.yellow-patient": 0}
    assert TABLE.best("score", people=people, rules=steep).treated == 0


def test_the_actions_buy_what_the_box_scores():
    table = TABLE.but(step="actions", done=["hire", "hire"], money=3)
    best = table.best("layout_score", rules={"score.supply-room": [0, 7], "price.supply-room": [9, 3]})
    assert (best.layout_score, best.cost) == (2 + 7, 3)


def laid_out(require, **rules):
    result = clinic_solver.layout(TABLE.load(step="actions", require=require, minimize="cost", rules=rules))
    assert result.status == "optimal", result.notes
    return result


def test_a_layout_follows_prices_by_floor():
    assert laid_out('count("supply room") == 2', **{"price.module": [9, 1]}).values["cost"] == 1


def test_a_layout_builds_a_supply_room_first_if_it_must():
    room = 'count("treatment room", at="A3") == 1'
    assert laid_out(room).values["cost"] == 2
    assert laid_out(room, **{"build.supply-first": "yes"}).values["cost"] == 4


def test_a_layout_bridges_open_ground_if_it_must():
    far = ['count("cardiology hub", at="D3") == 1', 'can_reach("D3")']
    assert laid_out(far).values["cost"] == 2
    assert laid_out(far, **{"open-ground": "modules-only"}).values["cost"] == 2 + 1  # an entrance


def test_the_bound_knows_that_the_last_admin_is_skipped():
    people = {"A1": ["red doctor"]}
    asked = TABLE.load(
        round=6, step="admin", people=people, time=5, rules={"last-admin": "skipped", "time-track": [1, 5]}
    )
    assert upper_bound(asked.rules(), asked.position, (), BEST_SCORE, 6, Budget(30)).bound == 2 + 5 - 2


def proved(claim, over, **rules):
    return clinic_solver.prove({"for all": over, "claim": claim, "rules": rules}).status


def test_the_prover_reads_the_box():
    floors, pays = {"f": "0..3"}, 'component_score("treatment room", f) >= price("treatment room", f)'
    assert proved(pays, floors) == "proved"
    assert proved(pays, floors, **{"score.treatment-room": [1, 3, 6, 10]}) == "refuted"
    assert proved('upkeep("laboratory", f) == f', floors, **{"upkeep.special": [0, 1, 2, 3]}) == "proved"
    slow = "time_penalty(t + 5) >= time_penalty(t) + 1"
    assert proved(slow, {"t": "0..200"}, **{"time-track": [2, 5, 9, 14]}) == "proved"
    assert proved(slow, {"t": "0..200"}, **{"time-track": [2, 5, 9, 15]}) == "refuted"
