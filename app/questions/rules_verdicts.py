"""A rule as plain data, and a ruling as the referee decides it under each reading."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.sources import Reading, Rule, Setting, SettingValue, alternatives
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.referee.state import checked
from clinic_solver.model.text.sentences import sentence
from clinic_solver.scenarios.reading.ruling import Ruling
from clinic_solver.scenarios.reading.scenario import read_scenario

from ..model.box import settable
from ..model.errors import Illegal, ScenarioError
from ..scenarios.scenario import Scenario
from .readings import Readings, Replay, others, replay, under
from .rules_wording import reading_in_words, source_in_words


@dataclass(frozen=True)
class RuleEntry:
    id: str
    text: str
    expansion: str
    standing: str
    source: str
    point: int | None
    default: int | str | None  # None for a rule that is not a setting
    yours: SettingValue | None  # from the user's own box
    options: tuple[int | str, ...]  # every reading, the default first
    meanings: tuple[str, ...] = ()  # each of them in words
    fixed: bool = False  # no file can change it


@dataclass(frozen=True)
class Case:
    """A ruling's result under one reading."""

    readings: Readings  # empty: the defaults, and the user's own box
    status: str
    values: Mapping[str, int]
    reason: str  # why it is illegal
    broken: str | None  # the rule that it breaks
    table: str = ""  # at a whole table: whose the values are, and the winner or the turn order


@dataclass(frozen=True)
class Verdict:
    name: str
    question: str
    answer: str
    expansions: tuple[str, ...]
    standing: str  # of the rule that decides it
    rules: tuple[RuleEntry, ...]
    setting: tuple[str, ...]  # the position, in words
    play: tuple[str, ...]
    cases: tuple[Case, ...]  # under each reading of the deciding rule, the default first
    also: tuple[Case, ...]  # other readings that change the result
    rests_on: tuple[RuleEntry, ...]  # assumed numbers that change the result if they are off by one
    assumptions: tuple[str, ...]
    scenario: str
    set_aside: tuple[str, ...] = ()  # values of the user's box that the example cannot be played with
    bundled: bool = True  # `clinic check` knows it by its name


def entry(rule: Rule, page: Expansion, box: Readings) -> RuleEntry:
    default = rule.default if isinstance(rule, Setting | Reading) else None
    source, options = rule.source, alternatives(rule)
    return RuleEntry(
        rule.id,
        rule.text,
        page.title,
        source.standing,
        source_in_words(source.cite),
        rule.point,
        default,
        box.get(rule.id),
        options,
        tuple(reading_in_words(rule.id, option) for option in options),
        not settable(rule),
    )


def _case(ruling: Ruling, readings: Readings, played: Replay) -> Case:
    values = {}
    for name in ruling.shown if played.outcome else ():
        assert played.outcome is not None
        value = parse(name).value(played.outcome.quantities)
        assert isinstance(value, int)
        values[name] = value
    broken = played.fault.rule.id if isinstance(played.fault, Illegal) else None
    return Case(readings, played.status, values, played.reason, broken)


def _typed(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{name}: {_typed(item)}" for name, item in value.items())
    return ", ".join(map(_typed, value)) if isinstance(value, list) else str(value)


def _setting(scenario: Scenario) -> tuple[str, ...]:
    skipped = ("title", "ruling", "expansions", "play", "expect")
    nodes = {name: node for name, node in scenario.nodes.items() if name not in skipped}
    brief = [
        f"{'from ' * (name == 'step')}{name} {node.raw}" for name, node in nodes.items() if not node.children
    ]
    longer = [f"{name.capitalize()}: {_typed(node.raw)}" for name, node in nodes.items() if node.children]
    if scenario.seats:
        own = {name: {k: v.raw for k, v in seat.nodes.items()} for name, seat in scenario.seats.items()}
        longer = [line for line in longer if not line.startswith("Seats: ")]
        longer += [f"{name} has {_typed(keys)}" for name, keys in own.items() if keys]
    return (*[", ".join(brief).capitalize()] * bool(brief), *longer)


def _try(ruling: Ruling, scenario: Scenario, readings: Readings) -> Case:
    case = _case(ruling, readings, replay(scenario, readings))
    if not scenario.seats or case.status != "legal":
        return case
    played = under(scenario, readings)
    state = checked(played.opening(), played.record())
    ending = f"{state.winner} wins" if state.winner else f"the turn order is then {', '.join(state.order)}"
    return replace(case, table=f"for {next(iter(scenario.seats))}; {ending}")


def cases(ruling: Ruling, scenario: Scenario, most: int | None = None) -> list[Case]:
    """Under each reading of the deciding rule. Every number is the referee's, none the file's `expect`."""
    rule = ruling.rules[0]
    options = alternatives(rule)
    if not options and ruling.otherwise and isinstance(rule, Setting):
        options = (rule.default, *ruling.otherwise)
    each: list[Readings] = [{rule.id: option} for option in options]
    return [_try(ruling, scenario, readings) for readings in each[:most] or [{}]]


def _as_written(ruling: Ruling, box: Readings) -> bool:
    """Whether the example is still legal, or still refused for its own reason, with these values."""
    try:
        first = cases(ruling, read_scenario(ruling.text, ruling.name, box), 1)[0]
    except ScenarioError:
        return False
    return first.status != "error" and first.broken == (ruling.refused and ruling.refused.id)


def bearable(ruling: Ruling, box: Readings) -> Readings:
    """The user's values, less any that would stop the example short of its point, such as a dearer tile."""
    if not box or _as_written(ruling, box):
        return box
    halves = [dict(part) for part in (list(box.items())[::2], list(box.items())[1::2])]
    kept = (
        {id: value for half in halves for id, value in bearable(ruling, half).items()} if len(box) > 1 else {}
    )
    return kept if not kept or _as_written(ruling, kept) else {}


def decide(ruling: Ruling, box: Readings, entries: Mapping[str, RuleEntry]) -> Verdict:
    usable = bearable(ruling, box)
    scenario = read_scenario(ruling.text, ruling.name, usable)
    first, *rest = cases(ruling, scenario)

    def differing(changes: Iterable[Readings]) -> Iterator[Case]:
        for change in changes:
            case = _try(ruling, scenario, {**first.readings, **change})
            if (case.status, case.values) != (first.status, first.values):
                yield replace(case, readings=change)

    played = replay(scenario, first.readings)
    numbers = (rule for rule in played.assumed if isinstance(rule, Setting) and not rule.rivals)
    nudged = ({rule.id: rule.default + (1 if rule.default < rule.most else -1)} for rule in numbers)
    return Verdict(
        ruling.name,
        ruling.question,
        ruling.answer,
        tuple(page.title for page in ruling.expansions),
        ruling.rules[0].standing,
        tuple(entries[cited.id] for cited in ruling.rules),
        _setting(scenario),
        tuple(map(sentence, scenario.play)),
        (first, *rest),
        tuple(differing(others(played.touched))),
        tuple(entries[id] for case in differing(nudged) for id in case.readings),
        tuple(rule.id for rule in played.assumed),
        ruling.text,
        tuple(id for id in box if id not in usable),
    )
