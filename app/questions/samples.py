"""A real game, draws unknown: one next action, tried on many deals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, stdev
from typing import NamedTuple

from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.question import BEST_SCORE, Objective
from clinic_solver.model.referee.playing import referee, take_up
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.sentences import read_sentence, sentence
from clinic_solver.scenarios.reading.scenario import read_scenario
from clinic_solver.solvers.game.bound.dual_bound import BoundSearch
from clinic_solver.solvers.game.problem import Problem, problem_for

from ..answers import answer, blaming, fields_of, refused, searched
from ..model.base.admin import ROUNDS
from ..model.budget import Budget
from ..model.declarations.sharing import FaceDown
from ..model.errors import Illegal, ScenarioError
from ..model.expressions.coverage import outside_pages
from ..model.text.words import counted
from ..results import Result
from ..scenarios.scenario import Scenario
from ..scenarios.writing import scenario_text
from ..solvers.game import sampling
from ..solvers.game.agenda import Round
from ..solvers.game.best import timed
from ..solvers.game.openings import Progress
from ..solvers.round import deals
from ..solvers.round.best import round_plans
from .samples_pool import Share, spread

Option = tuple[str, ...]  # sentences, which can be sent to another process
DEFAULT_SECONDS = 60
_OPTIONS = 3
_FOR_PROPOSALS = 0.4  # of the time
_FOR_A_PROOF = 3  # seconds
_FOR_A_ROUND = 0.6  # seconds
MOST_SAMPLES = 1000
SEES_THE_DRAWS = (
    "Only this action is the same in every deal. Later play in each deal sees the draws, which a player"
    " cannot; and each deal had only a short search, so a better plan may exist."
)
DRAWS_THIS_ROUND = "A piece may be drawn in this round. Decide the rest once you have seen it."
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
    conditions: tuple[str, ...] = ()  # what a deal had to meet
    advice: tuple[Advice, ...] = ()  # the recommendation, then the runner-up


class Job(NamedTuple):
    """One deal, as plain data."""

    text: str
    require: tuple[str, ...]
    objectives: tuple[tuple[str, int], ...]
    until: int
    deal: int = 0
    options: tuple[Option, ...] = ()
    like: tuple[Round, ...] = ()

    def set_up(self) -> tuple[Progress, Problem]:
        scenario = read_scenario(self.text, "<deal>")
        objectives = tuple(Objective(parse(text), sign) for text, sign in self.objectives)
        brief = Problem(tuple(map(parse, self.require)), objectives, self.until)
        return Progress.at(*sampling.dealt(scenario.game, scenario.position, self.deal)), brief


def _one_round(step: str, now: int, until: int) -> bool:
    """Whether all that is left is part of a round from Move, which is solved exactly."""
    return step == "end" or (until == now and step not in ("setup", "actions"))


def _propose(job: Job, share: Share) -> tuple[Option, tuple[Round, ...]] | None:
    (origin, brief), budget = job.set_up(), share.budget(job.deal)
    if _one_round(origin.table.step, origin.table.round, job.until):
        first = deals.first_decisions(origin.table, brief.require, brief.objectives, _a_moment(budget))
        return None if first is None else (tuple(map(sentence, first)), ())
    decisions, rounds = sampling.propose(origin, brief, budget)
    return tuple(map(sentence, decisions)), rounds


def _appraise(job: Job, share: Share) -> list[sampling.Rank | None]:
    (origin, brief), budget = job.set_up(), share.budget(job.deal)
    table = origin.table
    options = [[read_sentence(Names(table.rules), text) for text in option] for option in job.options]
    if _one_round(table.step, table.round, job.until):
        found = deals.gains_after(table, options, brief.require, brief.objectives, _a_moment(budget))
        return [None if gains is None else (0, *gains) for gains in found]
    return sampling.appraise(origin, brief, options, job.like, budget)


def _a_moment(budget: Budget) -> Budget:
    """An exact search that is given no time finds nothing, and its deal would count as lost."""
    return Budget(max(budget.left(), _FOR_A_ROUND), 1, budget.seed, budget.repeatable)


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


def _sampled(scenario: Scenario, samples: int, budget: Budget) -> Result:
    rules, position = scenario.rules(), scenario.position
    until = scenario.until or (rules.ask(ROUNDS) if scenario.game.goal else position.round)
    table = take_up(rules, position)
    start, exact = table.position(), _one_round(position.step, position.round, until)
    if exact and not deals.may_draw(rules, start):
        plan = next(round_plans(rules, position, scenario.require, scenario.objectives or BEST_SCORE, budget))
        return searched(scenario, rules, replace(plan, notes=(*plan.notes, NO_DRAWS)))
    if position.step == "admin" and not exact:
        hint = "Play it with 'clinic check --save-position', type in the draws, and ask again."
        raise ScenarioError("Admin draws before the next decision", hint, line=scenario.lines.get("step"))
    brief = problem_for(rules, scenario.require, scenario.objectives or BEST_SCORE, until)
    brief.rank(Quantities(table))
    bounding = BoundSearch(scenario.rules(), position, brief.require, brief.objectives, until, budget, True)
    objectives = tuple((str(o.expression), o.sign) for o in brief.objectives)
    job = Job(scenario_text(rules, start), tuple(map(str, brief.require)), objectives, until)
    jobs, portable = [job._replace(deal=deal) for deal in range(samples)], not outside_pages(rules)
    early = budget.share(_FOR_PROPOSALS)
    for_a_proof = early.share(0.5, seconds=_FOR_A_PROOF)
    proposed = spread(_propose, jobs, early, portable, lambda: bounding.tighten(for_a_proof).reasons)
    if reasons := bounding.found.reasons:
        return answer("impossible", scenario, bounding.rules, ["This holds for every deal."], reasons=reasons)
    if not (proposals := [proposal for proposal in proposed if proposal]):
        why = f"No play was found that meets the conditions, in {counted(len(proposed), 'deal')}."
        return answer(
            "unknown", scenario, rules, [why if proposed else "Stopped before any deal was played."]
        )
    options = _shortlist([option for option, _ in proposals])
    jobs = [j._replace(options=options, like=proposals[j.deal % len(proposals)][1]) for j in jobs]
    ranks = spread(_appraise, jobs, budget, portable)
    advice, close = (
        _advice(options, ranks, brief.objectives[0].sign) if ranks else ([Advice(options[0], 0, None)], False)
    )
    notes = [DRAWS_THIS_ROUND if exact else SEES_THE_DRAWS, *bounding.found.notes]
    notes += [
        f"Each deal drew the later {stack.track.name} that the file does not list."
        for stack in rules.all(FaceDown)
        if until > position.round
    ]
    notes += ["The runner-up is as good, as far as these deals can tell."] * close
    notes += [f"There was time for only {len(ranks)} of the {samples} deals."] * (len(ranks) < samples)
    notes += [f"The search ends with round {until}; 'until: end' plays the game out."] * (
        until < rules.ask(ROUNDS)
    )
    names = Names(rules)
    play = [read_sentence(names, text) for text in advice[0].play]
    referee(rules, start, play)
    rules.used.update(bounding.rules.used)  # later play rests on the values that the bound reads
    result = answer(
        "feasible" if advice[0].reached else "unknown",
        scenario,
        rules,
        notes,
        play=advice[0].play,
        bound=bounding.found.bound,
        reached=advice[0].mean,
        _text=scenario_text(scenario.rules(), start, play, scenario.title),
    )
    return SampledResult(
        **fields_of(result),
        samples=len(ranks),
        objective=objectives[0][0],
        conditions=job.require,
        advice=tuple(advice),
    )


def sampled(scenario: Scenario, samples: int, budget: Budget) -> Result:
    """Each deal proposes a next action; the most typical few are then played on in every deal."""
    if not 1 <= samples <= MOST_SAMPLES:
        raise ScenarioError(f"{samples} is no number of samples", f"Give 1 to {MOST_SAMPLES}.")
    with blaming(scenario):
        try:
            return _sampled(scenario, samples, timed(budget, DEFAULT_SECONDS))
        except Illegal as fault:
            return refused(scenario, scenario.rules(), fault)
