"""A real game, draws unknown: one next action, tried on many deals."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from multiprocessing.pool import Pool
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.question import BEST_SCORE, Objective
from clinic_solver.model.referee.playing import referee, take_up
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.sentences import read_sentence, sentence
from clinic_solver.scenarios.reading.scenario import read_scenario
from clinic_solver.solvers.game.bound.proving import Prover
from clinic_solver.solvers.game.problem import Brief, brief_for

from ..answers import answer, blaming, fields_of, refused, searched
from ..model.base.admin import ROUNDS
from ..model.budget import Budget
from ..model.errors import Illegal, ScenarioError
from ..results import Result
from ..scenarios.scenario import Scenario
from ..scenarios.writing import scenario_text
from ..solvers.game import sampling
from ..solvers.game.agenda import Round
from ..solvers.game.best import timed
from ..solvers.game.openings import Progress

T = TypeVar("T")
Option = tuple[str, ...]  # sentences, which can be sent to another process
DEFAULT_SECONDS = 60
_OPTIONS = 3
_FOR_PROPOSALS = 0.4  # of the time
_FOR_A_PROOF = 3  # seconds
_OVERHEAD = 0.1  # seconds for the referee to play a plan once its search has stopped
SEES_THE_DRAWS = (
    "Only this action is the same in every deal. Later play in each deal sees the draws, which a player"
    " cannot; and each deal had only a short search, so a better plan may exist."
)
NO_DRAWS = "No draw comes before the end of this round, so the answer holds for every deal."


@dataclass(frozen=True)
class Advice:
    play: Option
    reached: int  # deals in which a game that begins so met every condition
    mean: float | None  # of the first objective, over those deals


@dataclass(frozen=True, kw_only=True)
class SampledResult(Result):
    samples: int = 0  # deals that were played
    objective: str = ""
    advice: tuple[Advice, ...] = ()  # the recommendation, then the runner-up


class Job(NamedTuple):
    """One deal, as plain data."""

    text: str
    require: tuple[str, ...]
    objectives: tuple[tuple[str, int], ...]
    until: int
    repeatable: bool
    deal: int = 0
    seconds: float = 0
    deadline: float = 0
    options: tuple[Option, ...] = ()
    like: tuple[Round, ...] = ()

    def set_up(self) -> tuple[Progress, Brief, Budget]:
        seconds = min(self.seconds, self.deadline - time.time()) - _OVERHEAD
        budget = Budget(max(seconds, 0), seed=self.deal, repeatable=self.repeatable)
        scenario = read_scenario(self.text, "<deal>")
        objectives = tuple(Objective(parse(text), sign) for text, sign in self.objectives)
        brief = Brief(tuple(map(parse, self.require)), objectives, self.until)
        return sampling.dealt(scenario.game, scenario.position, self.deal), brief, budget


def _propose(job: Job) -> tuple[Option, tuple[Round, ...]]:
    decisions, rounds = sampling.propose(*job.set_up())
    return tuple(map(sentence, decisions)), rounds


def _appraise(job: Job) -> list[sampling.Rank | None]:
    origin, brief, budget = job.set_up()
    names = Names(origin.table.rules)
    options = [[read_sentence(names, text) for text in option] for option in job.options]
    return sampling.appraise(origin, brief, options, job.like, budget)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _spread(
    pool: Pool,
    work: Callable[[Job], T],
    jobs: Sequence[Job],
    budget: Budget,
    meanwhile: Callable[[], object] = bool,
) -> list[T]:
    """The results of the first jobs, as many as end in time. One is always waited for."""
    seconds = budget.left()
    each = 0.9 * seconds / ceil(len(jobs) / min(budget.workers or _cores(), len(jobs)))
    results = pool.imap(work, (job._replace(seconds=each, deadline=time.time() + seconds) for job in jobs))
    done: list[T] = []
    try:
        if meanwhile():
            return []
        while len(done) < len(jobs) and not (budget.interrupted or (done and budget.spent)):
            try:
                done.append(results.next(0.05))
            except multiprocessing.TimeoutError:
                budget.report(f"deal {len(done) + 1} of {len(jobs)}")
    except KeyboardInterrupt:
        budget.interrupt()
    return done


def _shortlist(proposed: Sequence[Option]) -> tuple[Option, ...]:
    """The most typical proposals that differ in more than where cars park, of several sorts if there are."""

    def gist(option: Option) -> frozenset[tuple[str, int]]:
        return frozenset(
            Counter(text for text in option if not text.startswith(("park ", "remove "))).items()
        )

    gists = [gist(option) for option in proposed]
    alike = {g: sum(len(g & other) / (len(g | other) or 1) for other in gists) for g in gists}
    ranked = sorted({gist(option): option for option in proposed}.values(), key=lambda o: -alike[gist(o)])
    sorts = list({option[:1]: option for option in reversed(ranked)}.values())
    leaders = sorted(sorts, key=ranked.index)[: _OPTIONS - 1]
    return tuple(dict.fromkeys([*leaders, *ranked]))[:_OPTIONS]


def _advice(
    options: Sequence[Option], ranks: Sequence[Sequence[sampling.Rank | None]], sign: int
) -> tuple[list[Advice], bool]:
    """Best first, and whether chance could account for the lead of the first."""
    gains = [
        [rank[1] if rank and not rank[0] else None for rank in column] for column in zip(*ranks, strict=True)
    ]
    met = [[gain for gain in column if gain is not None] for column in gains]
    order = sorted(range(len(options)), key=lambda at: (-len(met[at]), -sum(met[at])))[:2]
    advice = [
        Advice(options[at], len(met[at]), round(sign * fmean(met[at]), 1) if met[at] else None)
        for at in order
    ]
    pairs = zip(gains[order[0]], gains[order[-1]], strict=True)
    leads = [one - other for one, other in pairs if one is not None and other is not None]
    level = len(order) > 1 and advice[0].reached - advice[1].reached <= 1 and len(leads) > 1
    return advice, level and fmean(leads) <= 2 * stdev(leads) / len(leads) ** 0.5


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _pool(workers: int) -> Pool:
    # A forked worker starts at once, and does not run an unguarded script a second time.
    return multiprocessing.get_context("fork" if sys.platform == "linux" else None).Pool(
        workers, _ignore_ctrl_c
    )


def _sampled(scenario: Scenario, samples: int, budget: Budget) -> Result:
    rules, position = scenario.rules(), scenario.position
    until = scenario.until or (rules.ask(ROUNDS) if scenario.game.goal else position.round)
    table = take_up(rules, position)
    if position.step == "end" or (until == position.round and position.step not in ("setup", "actions")):
        from .solve import best_play

        plan = best_play(scenario, rules, budget)
        return searched(scenario, rules, replace(plan, notes=(*plan.notes, NO_DRAWS)))
    if position.step == "admin":
        hint = "Play it with 'clinic check --save-position', type in the draws, and ask again."
        raise ScenarioError("Admin draws before the next decision", hint, line=scenario.lines.get("step"))
    brief, start = (
        brief_for(rules, scenario.require, scenario.objectives or BEST_SCORE, until),
        table.position(),
    )
    brief.rank(Quantities(table))
    prover = Prover(scenario.rules(), position, brief, any_deal=True)
    objectives = tuple((str(o.expression), o.sign) for o in brief.objectives)
    job = Job(
        scenario_text(rules, start), tuple(map(str, brief.require)), objectives, until, budget.repeatable
    )
    workers = min(budget.workers or _cores(), samples)
    with _pool(workers) as pool:
        early, deals = budget.share(_FOR_PROPOSALS), [job._replace(deal=deal) for deal in range(samples)]
        proposals = _spread(
            pool, _propose, deals, early, lambda: prover.prove(early.share(0.5, seconds=_FOR_A_PROOF)).reasons
        )
    if prover.ceiling.reasons:
        return answer(
            "impossible",
            scenario,
            prover.rules,
            ["This holds for every deal."],
            reasons=prover.ceiling.reasons,
        )
    if not proposals:
        return answer("unknown", scenario, rules, ["Stopped before any deal was played."])
    options = _shortlist([option for option, _ in proposals])
    jobs = [j._replace(options=options, like=proposals[j.deal % len(proposals)][1]) for j in deals]
    with _pool(workers) as pool:
        ranks = _spread(pool, _appraise, jobs, budget)
    advice, close = (
        _advice(options, ranks, brief.objectives[0].sign) if ranks else ([Advice(options[0], 0, None)], False)
    )
    notes = [SEES_THE_DRAWS, *prover.ceiling.notes]
    notes += ["The runner-up is as good, as far as these deals can tell."] * close
    notes += [f"There was time for only {len(ranks)} of the {samples} deals."] * (len(ranks) < samples)
    notes += [f"The search ends with round {until}; 'until: end' plays the game out."] * (
        until < rules.ask(ROUNDS)
    )
    names = Names(rules)
    play = [read_sentence(names, text) for text in advice[0].play]
    referee(rules, start, play)
    rules.used.update(prover.rules.used)  # later play rests on the values that the bound reads
    result = answer(
        "feasible" if advice[0].reached else "unknown",
        scenario,
        rules,
        notes,
        play=advice[0].play,
        bound=prover.ceiling.bound,
        _text=scenario_text(scenario.rules(), start, play, scenario.title),
    )
    return SampledResult(
        **fields_of(result), samples=len(ranks), objective=objectives[0][0], advice=tuple(advice)
    )


def sampled(scenario: Scenario, samples: int, budget: Budget) -> Result:
    """Each deal proposes a next action; the most typical few are then played on in every deal."""
    if samples < 1:
        raise ScenarioError(f"{samples} is no number of samples", "Give 1 or more.")
    with blaming(scenario):
        try:
            return _sampled(scenario, samples, timed(budget, DEFAULT_SECONDS))
        except Illegal as fault:
            return refused(scenario, scenario.rules(), fault)
