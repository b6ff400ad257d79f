"""The search from Actions is neither too loose nor too tight, by trying plays on the referee itself."""

from dataclasses import replace
from random import Random

import pytest
from every_action import best_gains
from generating import random_expansions, random_game, random_play, random_position
from model_fit import misfit
from support import scenario

from clinic_solver.model.base.actions import ACTION, allowed, candidates
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.referee.playing import referee, take_up
from clinic_solver.solvers.actions.admissions import Notepad
from clinic_solver.solvers.actions.best import action_plans, best_actions
from clinic_solver.solvers.plan import gains


def small(seed, money, done):
    rng = Random(seed)
    rules = rules_for(random_game(rng, random_expansions(rng, seed % 4), players=1))
    position = random_position(rules, rng, rng.randint(1, 5), rng.randint(2, 5), "actions")
    return rules, replace(position, money=money, done=done), rng


@pytest.mark.parametrize("seed", range(8))
def test_the_optimum_is_the_best_of_every_play(seed):
    money, done = [(1, ("hire", "admit")), (6, ("build", "build"))][seed % 2]
    rules, position, _ = small(seed, money, done)
    plan = best_actions(rules, position, (), BEST_SCORE, Budget(workers=1))
    assert plan.status == "optimal"
    assert gains(plan.outcome, BEST_SCORE) == best_gains(rules, position, (), BEST_SCORE)


@pytest.mark.parametrize("seed", range(8, 16))
def test_the_relaxation_takes_a_random_legal_round_at_the_referees_values(seed):
    rules, position, rng = small(seed, 7, ("admit",))
    outcome = referee(rules, position, random_play(rules, position, rng, position.round))
    assert misfit(rules, position, outcome) is None


def test_ranking_gives_each_different_play_once():
    # $1 buys a garden, an orderly or nothing; only the orderly then has a move to make.
    puzzle = scenario("""
    step: actions
    board: 3x3
    done: [admit, admit]
    money: 1
    rules: {price.entrance: 9, price.parking: 9}
    clinic: {A1: psychiatry hub, B1: treatment room, B2: supply room}
    entrances: [A1 west]
    """)
    *plans, last = action_plans(puzzle.rules(), puzzle.position, (), BEST_SCORE, Budget(workers=1))
    ranks = [gains(plan.outcome, BEST_SCORE) for plan in plans]
    assert len(plans) == 6 + 1 + 1  # a garden on each free space, the orderly, nothing
    assert ranks == sorted(ranks, reverse=True)
    assert {plan.status for plan in plans} == {"optimal"} and last.status == "impossible"


NOTEPADS = [
    "notepad: {psychiatry: [red, white, yellow], cardiology: [orange, white]}",
    "players: 2\n    notepad: {psychiatry: [red], ophthalmology: [yellow, white, orange]}",
    "expansions: [obesity institute]\n    notepad: {psychiatry: [red, obese, white], cardiology: [yellow]}",
    "expansions: [pediatrics]\n    notepad: {cardiology: [red, white], pediatrics: [baby, baby]}",
    "expansions: [secretaries]\n    people: {A1: [secretary]}\n    notepad: {psychiatry: [red, white]}",
]


def admitted(table):
    return frozenset((place, who, n) for place, who, n in table.everyone("patient", "baby", "obese patient"))


@pytest.mark.parametrize("notepad", NOTEPADS)
def test_the_notepad_search_admits_the_parties_that_the_referee_does(notepad):
    position = scenario(f"""
    step: actions
    clinic: {{A1: psychiatry hub}}
    entrances: [A1 west, A1 north]
    {notepad}
    """)
    start = allowed(take_up(position.rules(), position.position), ACTION(word="admit"))
    todo, seen = [start], set()
    for table in todo:
        for after in filter(None, (allowed(table, d) for d in candidates(table) if d.form is not ACTION)):
            mark = admitted(after), frozenset(after.piles.items()), tuple(sorted(after.action.used))
            if mark not in seen:
                seen.add(mark)
                todo.append(after)
    pad = Notepad(start, Budget())
    parties = [pad.members(party) for party in pad.parties(pad.read(start), 3)]
    found = {frozenset((*group, n) for group, n in party.items()) for party in parties}
    assert found == set(map(admitted, todo))


def test_a_rule_that_the_model_cannot_follow_is_settled_by_trying_every_play():
    # The janitor moves the conveyor from the supply room to the hub, so that B1 is 1 from outside, not 2.
    puzzle = scenario("""
    expansions: [janitors]
    step: actions
    done: [hire, admit]
    money: 0
    clinic: {A1: psychiatry hub, B1: "treatment room, conveyor", B2: "supply room, conveyor"}
    entrances: [A1 west]
    people: {B1: [white doctor], B2: [janitor], pre-admissions: [white psychiatry patient]}
    maximize: [treated, -time]
    """)
    plan = best_actions(puzzle.rules(), puzzle.position, (), puzzle.objectives, Budget())
    assert (plan.status, gains(plan.outcome, puzzle.objectives)) == ("optimal", (1, -1))


def test_ctrl_c_while_the_model_is_written_keeps_the_play_so_far_and_claims_no_proof(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("clinic_solver.solvers.actions.benders.MasterCases", interrupted)
    rules, position, _ = small(0, 5, ())
    assert best_actions(rules, position, (), BEST_SCORE, Budget()).status == "feasible"
