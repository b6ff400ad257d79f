"""Turns what the referee or a solver found into a `Result`."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import fields, replace
from typing import Any, TypeAlias

from .model.box import overridden
from .model.declarations.kinds import Pile
from .model.declarations.points import Scene
from .model.declarations.rules import Rules
from .model.declarations.sources import YOUR_BOX, Reading, Rule, Setting, alternatives
from .model.errors import Illegal, ScenarioError
from .model.expressions.language import Expression, Scope
from .model.expressions.question import BEST_SCORE
from .model.expressions.terms import known
from .model.referee.playing import Outcome, referee
from .model.referee.script import ROUND
from .model.text.sentences import sentence
from .results import Assumption, LedgerLine, Result, Violation
from .scenarios.library import box_values, load_scenario
from .scenarios.reading.scenario import read_scenario
from .scenarios.saving import dump
from .scenarios.scenario import Scenario
from .scenarios.writing import question_data, scenario_text
from .solvers.plan import Plan

Path: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = Scenario | Path | Mapping[str, Any]
HINT_SECONDS = 3
SMALL_BOUND, NEAR_BOUND = 100, 20
SAVED_VALUES = ("money", "popularity", "time", "income", "cost", "score")


def load(source: Source, rules: Path | None = None) -> Scenario:
    """Reads a scenario: a path, `-`, a bundled name, YAML text of several lines, or a mapping.

    `rules` is the file with the values in the user's own box; by default `clinic-rules.yaml`, if any.
    """
    if isinstance(source, Scenario):
        if rules is None:
            return source
        box, file = box_values(rules)
        settings, notes = overridden(box, source.game.settings)
        game = replace(source.game, settings=settings)
        return replace(source, game=game, notes=(*source.notes, *notes), rules_file=file)
    if isinstance(source, Mapping):
        try:
            source = dump(source)
        except TypeError as error:
            raise ScenarioError(str(error), "Use only text, whole numbers, lists and mappings.") from None
    if isinstance(source, str) and "\n" in source:
        box, file = box_values(rules)
        return replace(read_scenario(source, "<text>", box), rules_file=file)
    return load_scenario(source, rules)


@contextmanager
def blaming(scenario: Scenario) -> Iterator[None]:
    """Names the scenario's file in errors that only show once it is played."""
    try:
        yield
    except ScenarioError as error:
        error.file = error.file or scenario.file
        raise


def fields_of(result: Result) -> dict[str, Any]:
    """For building a subclass: `LayoutResult(**fields_of(result), schedule=...)`."""
    return {f.name: getattr(result, f.name) for f in fields(result)}


def _loose(bound: int | None, reached: float | None) -> bool:
    """A bound tells a player something if it is within a doubling of what was reached, or is small."""
    if bound is None:
        return False
    return (
        abs(bound) > SMALL_BOUND if reached is None else abs(bound - reached) > max(abs(reached), NEAR_BOUND)
    )


def _assumption(rule: Rule) -> Assumption:
    if isinstance(rule, Setting | Reading):
        return Assumption(rule.id, rule.default, rule.text, alternatives(rule)[1:])
    return Assumption(rule.id, None, rule.text, fixed=True)


def whose(rule: Rule, rules: Rules) -> tuple[str, str]:
    """A rule's standing and source. Once the user has given its value, ours no longer apply."""
    return (YOUR_BOX, "") if rule.id in rules.game.settings else (rule.standing, rule.source.cite)


def answer(
    status: str,
    scenario: Scenario,
    rules: Rules,
    notes: Iterable[str] = (),
    reached: float | None = None,
    **more: Any,
) -> Result:
    """Call it last: it lists every assumption that `rules` has been asked for so far.

    `reached` is the first objective's value, against which a `bound` is judged.
    """
    assumed = tuple(map(_assumption, rules.assumptions()))
    return Result(
        status=status,
        title=scenario.title,
        file=scenario.file,
        assumptions=tuple(assumption.name for assumption in assumed),
        assumed=assumed,
        notes=tuple(dict.fromkeys([*scenario.notes, *notes])),
        rules_file=scenario.rules_file,
        loose_bound=status != "optimal" and _loose(more.get("bound"), reached),
        _asked=scenario,
        **more,
    )


def refused(scenario: Scenario, rules: Rules, fault: Illegal) -> Result:
    rule = fault.rule
    keys = [f"{fault.about} {fault.place}", str(fault.place), fault.about, f"people {fault.place}"]
    line = fault.line or next((scenario.lines[key] for key in keys if key in scenario.lines), None)
    violation = Violation(rule.id, fault.reason, fault.place, line, rule.text, *whose(rule, rules))
    return answer("illegal", scenario, rules, reasons=(fault.reason,), violation=violation)


def unmet(expect: Sequence[Expression], scope: Scope, values: Mapping[str, int]) -> tuple[str, ...]:
    """A line for each expectation that fails."""

    def found(expression: Expression) -> str:
        named = [f"{name} is {values[name]}" for name in sorted(expression.names) if name in values]
        return f", but {' and '.join(named)}" if named else ", which does not hold"

    return tuple(f"line {e.line}: expected {e}{found(e)}" for e in expect if not e.condition(scope))


def _saving(scenario: Scenario, outcome: Outcome, status: str) -> Callable[[], str]:
    """Writes the position, the play, what it comes to, and the question that it answers."""
    values = outcome.quantities.values()
    asked = [name for o in scenario.objectives for name in sorted(o.expression.names) if name in values]
    signs = dict.fromkeys([*asked, *SAVED_VALUES], "==")
    name, sign = _first_aim(scenario)
    if status == "feasible" and name in signs and not isinstance(values[name], bool):
        signs[name] = ">=" if sign > 0 else "<="  # a longer search may do better
    expect = [f"{name} {sign} {str(values[name]).lower()}" for name, sign in signs.items()]
    expect += [str(condition) for condition in scenario.require if condition.condition(outcome.quantities)]
    play = outcome.play
    if not play and outcome.start.step != "end":
        play = [ROUND(number=outcome.start.round)]  # so that `expect` is seen to be about a play
    extra = {"expect": list(dict.fromkeys(expect)), **question_data(scenario)}
    return lambda: scenario_text(scenario.rules(), outcome.start, play, scenario.title, extra)


def _first_aim(scenario: Scenario) -> tuple[str, int]:
    """The first objective, `-time` as `time`, and whether more of it is better (1) or less (-1)."""
    aim = (scenario.objectives or BEST_SCORE)[0]
    text = str(aim.expression)
    name = text.removeprefix("-").strip()
    return (name, -aim.sign) if text.startswith("-") and name.isidentifier() else (text, aim.sign)


def bound_in_words(result: Result) -> str | None:
    """Such as 'score cannot be more than 192'. None if the bound would tell a player nothing."""
    if result.bound is None or result.loose_bound or result.status == "optimal" or not result._asked:
        return None
    name, sign = _first_aim(result._asked)
    bound = result.bound * sign * (result._asked.objectives or BEST_SCORE)[0].sign
    return f"{name} cannot be {'more' if sign > 0 else 'less'} than {bound}"


def _for_a_search(scenario: Scenario, status: str) -> Scenario:
    """An `expect` that the file's own play meets describes that play, and other plays may be as good.

    A search is then held only to what it says of the first objective, and only if it has proved its answer.
    """
    if not (scenario.play and scenario.expect):
        return scenario
    with suppress(Illegal):
        own = referee(scenario.rules(), scenario.position, scenario.play)
        if all(expected.condition(own.quantities) for expected in scenario.expect):
            aim = {_first_aim(scenario)[0]}
            held = (e for e in scenario.expect if status == "optimal" and set(e.names) == aim)
            return replace(scenario, expect=tuple(held))
    return scenario


def _cite_bags(scenario: Scenario, rules: Rules) -> None:
    """The bags were filled as the file was read, before these rules began to keep a record."""
    for bag in () if "deal" in scenario.nodes else rules.all(Pile):
        if bag.contents and bag.key not in scenario.nodes:
            bag.contents(Scene(rules))


def played(
    status: str, scenario: Scenario, rules: Rules, outcome: Outcome, notes: Iterable[str] = (), **more: Any
) -> Result:
    """The result for a play that the referee accepted, held against the file's `expect`."""
    if status in ("optimal", "feasible"):
        scenario = _for_a_search(scenario, status)
    values = outcome.quantities.values()
    failed = unmet(scenario.expect, outcome.quantities, values)
    ledger = tuple(
        LedgerLine(e.round, e.step, e.account, e.amount, e.text, e.rule.id, *whose(e.rule, rules))
        for e in outcome.ledger
    )
    notes = [*notes, *outcome.table.notes]
    if outcome.table.tally.get("draws"):
        known = "the file's deal" if "deal" in scenario.nodes else f"seed {scenario.game.seed}"
        notes.append(f"This answer knows the draws, which come from {known}.")
        _cite_bags(scenario, rules)
    return answer(
        "mismatch" if failed else status,
        scenario,
        rules,
        notes,
        values=values,
        play=tuple(map(sentence, outcome.play)),
        ledger=ledger,
        reasons=failed,
        _saved=_saving(scenario, outcome, status),
        _outcome=outcome,
        **more,
    )


def searched(scenario: Scenario, rules: Rules, plan: Plan) -> Result:
    if plan.outcome is None:
        return answer(plan.status, scenario, rules, plan.notes, reasons=plan.reasons, bound=plan.bound)
    reached = known((scenario.objectives or BEST_SCORE)[0].expression.number(plan.outcome.quantities))
    return played(plan.status, scenario, rules, plan.outcome, plan.notes, bound=plan.bound, reached=reached)
