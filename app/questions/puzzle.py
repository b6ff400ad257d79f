"""A puzzle: its text, its best plays, hints, and the grade of a reply."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.playing import Outcome, referee, take_up
from clinic_solver.model.referee.record import SOLO, Opening, Said
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.referee.state import State
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.sentences import read_sentences, sentence

from ..answers import Source, answer, blaming, fields_of, load, played, refused, searched
from ..model.base.actions import NEXT
from ..model.base.care import TREAT_NOBODY
from ..model.base.parking import PARK, REMOVE
from ..model.budget import Budget
from ..model.errors import Illegal, ScenarioError
from ..results import Result
from ..scenarios.library import bundled
from ..scenarios.puzzle_text import aims, puzzle_text
from ..scenarios.scenario import Scenario
from ..solvers.plan import Plan, gains, replay

GRADES = ("easy", "medium", "hard", "expert")
_ANY_PLAY = (Objective(parse("0")),)
_PLAYED_ON = "The reply stops before the last round, so a search played on from it."
_DOLLARS = ("money", "income", "expenses", "cost")


@dataclass(frozen=True)
class Listed:
    name: str
    grade: str
    title: str


@dataclass(frozen=True)
class Solution:
    values: Mapping[str, int]
    play: tuple[str, ...]
    summary: str  # its value by each objective


@dataclass(frozen=True, kw_only=True)
class PuzzleResult(Result):
    text: str = ""  # the puzzle, without its answer
    unique: bool | None = None  # None: not settled
    top: tuple[Solution, ...] = ()
    hints: tuple[str, ...] = ()
    steps: int | None = None  # how many hints there are in all
    verdict: str = ""
    puzzles: tuple[Listed, ...] = ()


def _extended(result: Result, **more: object) -> PuzzleResult:
    return PuzzleResult(**{**fields_of(result), **more})


def catalogue() -> PuzzleResult:
    """The bundled puzzles, easiest first. A name begins with its grade."""
    found = [Listed(name, name.split("-")[0], load(path).title) for name, path in bundled("puzzles").items()]
    return PuzzleResult(status="legal", puzzles=tuple(sorted(found, key=lambda p: GRADES.index(p.grade))))


def statement(source: Source) -> PuzzleResult:
    """The puzzle as text that gives nothing away."""
    scenario = load(source)
    book = scenario.rules()
    try:
        start = take_up(book, scenario.position).position()
    except Illegal as fault:
        return _extended(refused(scenario, book, fault))
    return _extended(answer("legal", scenario, book), text=puzzle_text(scenario, book, start))


def _plans(scenario: Scenario, book: Rules, budget: Budget) -> Iterator[Plan]:
    from .solve import plans

    return plans(scenario, book, aims(scenario) or _ANY_PLAY, budget)


def _shown(objective: Objective, outcome: Outcome, named: bool = True) -> str:
    text = str(objective.expression)
    name = text.removeprefix("-").strip()
    plain = name.isidentifier()
    value = parse(name if plain else text).number(outcome.quantities)
    amount = f"${value}" if name in _DOLLARS else str(value)
    return f"{name if plain else text} {amount}" if named else amount


def steps_of(outcome: Outcome) -> tuple[str, ...]:
    """The sentences that say something about the solution: not where cars go."""
    return tuple(sentence(d) for d in outcome.play if d.form not in (PARK, REMOVE, TREAT_NOBODY))


def is_unique(found: Sequence[Plan], objectives: Sequence[Objective]) -> bool | None:
    """From the first two plans of a search: whether no other play is as good as the best."""
    if len(found) < 2 or found[0].outcome is None:
        return None
    best, second = found[:2]
    if second.outcome and gains(second.outcome, objectives) == gains(found[0].outcome, objectives):
        return False if best.status == "optimal" else None
    return True if best.status == "optimal" and second.status in ("optimal", "impossible") else None


def solutions(source: Source, count: int = 1, budget: Budget | None = None) -> PuzzleResult:
    """The best plays, and whether the best is unique."""
    scenario = load(source)
    book, objectives = scenario.rules(), aims(scenario)
    with blaming(scenario):
        try:
            found = list(islice(_plans(scenario, book, budget or Budget()), max(count, 2)))
        except Illegal as fault:
            return _extended(refused(scenario, book, fault))
        top = tuple(
            Solution(o.quantities.values(), steps_of(o), ", ".join(_shown(aim, o) for aim in objectives))
            for plan in found[:count]
            if (o := plan.outcome)
        )
        settled = all(plan.status in ("optimal", "impossible") for plan in found[1:count])
        notes = () if settled else ("Time ran out, so the plays after the first may not be the next best.",)
        first = replace(
            found[0], notes=(*found[0].notes, *notes), bound=found[0].bound if objectives else None
        )
        return _extended(searched(scenario, book, first), top=top, unique=is_unique(found, objectives))


def _missed(scenario: Scenario, outcome: Outcome) -> list[str]:
    return [str(c) for c in scenario.require if not c.condition(outcome.quantities)]


def _best(scenario: Scenario, book: Rules, budget: Budget | None) -> Plan:
    """The file's own play where it is as good as any, so that every hint is from one solution."""
    own = None
    with suppress(Illegal):
        own = referee(book, scenario.position, scenario.play, scenario.until or 0) if scenario.play else None
    if own and (_missed(scenario, own) or own.last_round > max(scenario.until or 0, scenario.position.round)):
        own = None
    if own and not aims(scenario):
        return Plan("optimal", own)
    plan = next(_plans(scenario, book, budget or Budget()))
    if own and (plan.outcome is None or gains(own, aims(scenario)) >= gains(plan.outcome, aims(scenario))):
        return replace(plan, status="optimal" if plan.status == "optimal" else "feasible", outcome=own)
    return plan


def hints(source: Source, count: int, budget: Budget | None = None) -> PuzzleResult:
    """The first steps of the best play, and no more of it."""
    scenario = load(source)
    book = scenario.rules()
    with blaming(scenario):
        try:
            plan = _best(scenario, book, budget)
        except Illegal as fault:
            return _extended(refused(scenario, book, fault))
    result = Result(status=plan.status, title=scenario.title, file=scenario.file, reasons=plan.reasons)
    steps = steps_of(plan.outcome) if plan.outcome else ()
    return _extended(result, hints=steps[:count], steps=len(steps))


def read_reply(rules: Rules, text: str, file: str) -> list[Decision]:
    """Sentences on lines of their own or between semicolons. Bullets and numbers may lead them."""
    play = []
    for number, line in enumerate(text.splitlines(), 1):
        for part in line.partition("#")[0].split(";"):
            if (typed := part.strip()) and typed.lower() != "play:":
                try:
                    play += read_sentences(Names(rules), typed, number)
                except ScenarioError as error:
                    error.file, error.line = file, number
                    raise
    return play


def _verdict(scenario: Scenario, reply: Outcome, plan: Plan) -> str:
    objectives = aims(scenario)
    if not objectives:
        return "legal, and it solves the puzzle"
    if plan.outcome is None:
        return f"legal, {_shown(objectives[0], reply)}; no play was found in the time to compare it with"
    best = "the best" if plan.status == "optimal" else "the best found"
    pairs = zip(objectives, gains(reply, objectives), gains(plan.outcome, objectives), strict=True)
    for rank, (objective, own, theirs) in enumerate(pairs):
        if own != theirs:
            tied = f"{_shown(objectives[0], reply)} like {best}, but " if rank else ""
            target = _shown(objective, plan.outcome, named=False)
            return f"legal, {tied}{_shown(objective, reply)} against {best} {target}"
    return f"legal, and as good as {best}: {_shown(objectives[0], reply)}"


def _unfinished(scenario: Scenario, play: Sequence[Decision], last: int) -> State | None:
    """Where a reply stops, with its action or step closed, if that is before the puzzle's last round."""
    if max([scenario.position.round, *(d.number or 0 for d in play if d.form is ROUND)]) >= last:
        return None
    closing = [NEXT()] * bool(play and play[-1].form is not NEXT and play[-1].form is not ROUND)
    state = State(
        Opening(scenario.rules(), {SOLO: scenario.position}), [Said(SOLO, d) for d in (*play, *closing)]
    )
    return state if not state.over and state.began.table.round <= last else None


def _continued(scenario: Scenario, state: State, last: int, budget: Budget) -> PuzzleResult:
    """The reply with the best play found after it, against a search of the same length from the start."""
    from ..solvers.game.advice.continuing import Continuation
    from ..solvers.game.best import timed
    from ..solvers.game.problem import problem_for

    book, objectives = scenario.rules(), aims(scenario)
    problem = problem_for(book, scenario.require, objectives or _ANY_PLAY, last)
    search = Continuation(state, problem, budget.seed)
    found = search.finished(timed(budget.share(0.5 if objectives else 1)), any_will_do=not objectives)
    outcome = replay(book, found.start, found.play, until=last)
    result = played("legal", replace(scenario, expect=()), book, outcome, [_PLAYED_ON])
    if missed := _missed(scenario, outcome):
        verdict = f"legal, but no way on from it was found that meets {missed[0]}"
        return _extended(result, status="unknown", verdict=verdict)
    plan = _best(scenario, scenario.rules(), budget) if objectives else Plan("unknown")
    if plan.outcome and gains(outcome, objectives) > gains(plan.outcome, objectives):
        plan = Plan("feasible", outcome)
    return _extended(
        result, verdict=f"{_verdict(scenario, outcome, plan)}, with the best play found after it"
    )


def graded(source: Source, reply: str, file: str = "<reply>", budget: Budget | None = None) -> PuzzleResult:
    """The referee's account of a reply, and how it compares with the best play, which it does not show."""
    scenario = load(source)
    book, last = scenario.rules(), max(scenario.until or 0, scenario.position.round)
    play = read_reply(book, reply, file)
    with blaming(scenario):
        try:
            take_up(book, scenario.position)
        except Illegal as fault:
            return _extended(refused(scenario, book, fault))
        try:
            outcome = referee(book, scenario.position, play, last)
        except Illegal as fault:
            result = refused(replace(scenario, file=file, lines={}), book, fault)
            return _extended(result, verdict=f"illegal: {fault.reason}")
        if outcome.last_round > last:
            raise ScenarioError(
                f"the puzzle ends with round {last}", "Leave the later rounds out.", file=file
            )
        if state := _unfinished(scenario, play, last):
            return _continued(scenario, state, last, budget or Budget())
        result = played("legal", replace(scenario, expect=()), book, outcome)
        if missed := _missed(scenario, outcome):
            reasons = tuple(f"the puzzle requires {condition}" for condition in missed)
            return _extended(result, status="mismatch", reasons=reasons, verdict=f"legal, but {reasons[0]}")
        plan = _best(scenario, scenario.rules(), budget) if aims(scenario) else Plan("unknown")
        return _extended(result, verdict=_verdict(scenario, outcome, plan))
