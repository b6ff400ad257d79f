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
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.sentences import read_sentences, sentence

from ..answers import Source, answer, blaming, fields_of, load, played, refused, searched
from ..model.base.care import TREAT_NOBODY
from ..model.base.parking import PARK, REMOVE
from ..model.budget import Budget
from ..model.errors import Illegal, ScenarioError
from ..results import Result
from ..scenarios.library import bundled
from ..scenarios.puzzle_text import aims, puzzle_text
from ..scenarios.scenario import Scenario
from ..solvers.plan import Plan, gains

GRADES = ("easy", "medium", "hard", "expert")
_ANY_PLAY = (Objective(parse("0")),)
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
        result = played("legal", replace(scenario, expect=()), book, outcome)
        if missed := _missed(scenario, outcome):
            reasons = tuple(f"the puzzle requires {condition}" for condition in missed)
            return _extended(result, status="mismatch", reasons=reasons, verdict=f"legal, but {reasons[0]}")
        plan = _best(scenario, scenario.rules(), budget) if aims(scenario) else Plan("unknown")
        return _extended(result, verdict=_verdict(scenario, outcome, plan))
