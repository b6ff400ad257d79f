"""Which assumptions matter to an answer: a sensitivity analysis, one assumption at a time.

Each is changed, and the referee replays the answer's play. For a search, the question is then put again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias, TypeVar

from clinic_solver.model.declarations.sources import Reading, Rule, Setting
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.referee.playing import Outcome
from clinic_solver.model.text.sentences import sentence
from clinic_solver.model.text.words import counted

from ..model.base.parking import PARK, REMOVE
from ..model.budget import Budget
from ..model.catalogue import rules_for
from ..model.errors import ScenarioError
from ..results import Matter, Result, Trial
from ..scenarios.scenario import Scenario
from ..solvers.plan import gains
from .box_places import where_printed
from .readings import Readings, Replay, changes, replay, under

R = TypeVar("R", bound=Result)
Search: TypeAlias = Callable[[Scenario, Budget], Result]

LEGALITY, BEST_PLAY, VALUES = CHANGES = ("legality", "best play", "values")
DEFAULT_SECONDS = 60  # for the trials, beside the search itself
_LONG_SEARCHES = 6  # if no search can finish, so many share the time
_AMPLE = 9999  # dollars, for a layout that is not paid for with the player's own
_SHOWN = 4


class Change(NamedTuple):
    rule: Setting | Reading
    value: int | str

    @property
    def settings(self) -> Readings:
        return {self.rule.id: self.value}


@dataclass(frozen=True)
class Consequence:
    changes: str
    words: str
    size: tuple[int, int] = (0, 0)  # how far the objective or the score moves, and how far all quantities
    play: tuple[str, ...] = ()

    @property
    def rank(self) -> tuple[int, int, int]:
        return CHANGES.index(self.changes), -self.size[0], -self.size[1]


def _changes_to_try(scenario: Scenario, result: Result) -> Iterator[Change]:
    """Those that moved most money and points come first, in case time runs out."""
    weight = Counter[str]()
    for line in result.ledger:
        weight[line.rule] += abs(line.amount)
    assumed = (rule for rule in rules_for(scenario.game).all(Rule) if rule.id in result.assumptions)
    for rule in sorted(assumed, key=lambda rule: (-weight[rule.id], rule.id)):
        if isinstance(rule, Reading):
            yield from (Change(rule, option) for option in rule.options[1:])
        elif isinstance(rule, Setting):
            values = dict.fromkeys((rule.default + 1, rule.default - 1, *rule.rivals))
            yield from (Change(rule, value) for value in values if rule.least <= value <= rule.most)


def _some(phrases: Sequence[str]) -> str:
    return "; ".join(phrases[:_SHOWN]) + f"; and {len(phrases) - _SHOWN} more" * (len(phrases) > _SHOWN)


def _size(before: Replay, after: Replay) -> tuple[int, int]:
    gaps = Counter[str]()
    for seat, outcome in after.outcomes.items():
        old = before.outcomes[seat].quantities.values()
        for name, value in outcome.quantities.values().items():
            gaps[name] += abs(value - old[name])
    return gaps["score"], gaps.total()


def _effect(before: Replay, after: Replay, ignored: str = "") -> Consequence | None:
    if (before.outcome is None) != (after.outcome is None):
        return Consequence(LEGALITY, "it is legal" if after.outcome else f"it is illegal: {after.reason}")
    found = [change for change in changes(before, after) if change.split()[0] != ignored]
    return Consequence(VALUES, _some(found), _size(before, after)) if found and after.outcome else None


def _ranked(scenario: Scenario, effects: dict[Change, Consequence]) -> tuple[Matter, ...]:
    pages = {rule: page for page in rules_for(scenario.game).pages for rule in page.all(Rule)}
    trials: dict[Setting | Reading, list[Trial]] = {}
    for (rule, value), effect in sorted(effects.items(), key=lambda item: item[1].rank):
        trials.setdefault(rule, []).append(Trial(value, effect.changes, effect.words, effect.play))
    return tuple(
        Matter(rule.id, own[0].changes, where_printed(rule, pages[rule]), rule.text, rule.default, tuple(own))
        for rule, own in trials.items()
    )


def of_a_check(scenario: Scenario, result: R) -> R:
    """The result, with what each assumption does to the file's own play."""
    before = replay(scenario, {})
    effects = {
        change: effect
        for change in _changes_to_try(scenario, result)
        if (effect := _effect(before, replay(scenario, change.settings)))
    }
    return replace(result, matters=_ranked(scenario, effects), untried=())


class _Answer:
    """A search's play, and the question that it answers."""

    def __init__(self, result: Result, funded: bool) -> None:
        assert result._asked is not None
        self.result, self.asked = result, result._asked
        self.objectives = self.asked.objectives or BEST_SCORE
        read = (*self.asked.require, *(objective.expression for objective in self.objectives))
        self.funded = funded and not any("money" in expression.names for expression in read)
        self.own = self.replayed(result._outcome, {}) if result._outcome else None

    def replayed(self, outcome: Outcome, settings: Readings) -> Replay:
        try:
            start = under(self.asked, settings).position
        except ScenarioError as error:
            return Replay({}, error, (), ())
        position = replace(start, money=_AMPLE) if self.funded else start
        game = replace(outcome.table.game, settings=self.asked.game.settings)
        parked = replace(position, cars=outcome.start.cars)  # the search placed those that were not listed
        whole = replay(Scenario(game, parked, play=tuple(outcome.play)), settings)
        if whole.outcome:
            return whole
        # Where a car happens to stand is no part of the answer.
        chosen = tuple(decision for decision in outcome.play if decision.form not in (PARK, REMOVE))
        loose = replay(Scenario(game, position, play=chosen), settings)
        return loose if loose.outcome else whole

    def unmet(self, outcome: Outcome) -> list[str]:
        return [str(wanted) for wanted in self.asked.require if not wanted.condition(outcome.quantities)]

    def worth(self, played: Replay) -> tuple[int, ...]:
        """Nothing, which is less than anything, for a play that does not answer the question."""
        return (
            gains(played.outcome, self.objectives)
            if played.outcome and not self.unmet(played.outcome)
            else ()
        )

    def on_replay(self, played: Replay) -> Consequence | None:
        assert self.own is not None
        if played.outcome and (unmet := self.unmet(played.outcome)):
            return Consequence(LEGALITY, f"the play no longer gives {_some(unmet)}")
        effect = _effect(self.own, played, "money" if self.funded else "")
        if effect is None or played.outcome is None:
            return effect
        return replace(effect, size=(abs(self.worth(played)[0] - self.worth(self.own)[0]), effect.size[1]))

    def on_search(self, played: Replay | None, found: Result) -> Consequence | None:
        """`played` is this answer's play under the changed value, and `found` a new answer under it."""
        if not (self.own and played):
            return Consequence(LEGALITY, "it becomes possible", play=found.play) if found._outcome else None
        old, new = self.worth(played), gains(found._outcome, self.objectives) if found._outcome else ()
        if found.status == "impossible" or (found.status == "optimal" and new < old):
            return Consequence(LEGALITY, "the play no longer keeps to the file's limits", play=found.play)
        if found._outcome is None or new <= old:
            return None
        if self.worth(self.replayed(found._outcome, {})) > self.worth(self.own):
            return None  # it is the better play under our values too: the first search had missed it
        aim, was, now = next(
            each for each in zip(self.objectives, old, new, strict=True) if each[1] != each[2]
        )
        assert self.result._outcome is not None
        others = Counter(map(sentence, found._outcome.play)) - Counter(
            map(sentence, self.result._outcome.play)
        )
        name, sign = str(aim.expression), aim.sign
        if name.startswith("-") and name[1:].isidentifier():
            name, sign = name[1:], -sign
        words = f"another play gives {name} {sign * now}, and this one {sign * was}"
        return Consequence(
            BEST_PLAY,
            words + f" ({_some(list(others))})" * bool(others),
            (new[0] - old[0], now - was),
            found.play,
        )


def _coverage(total: int, replayed: int, illegal: int, searched: Sequence[Result], proven: bool) -> list[str]:
    """What there was time to try, unless that was everything."""
    settled = sum(found.status in ("optimal", "impossible") for found in searched) if proven else 0
    if illegal + settled == total:
        return []
    return [
        f"Of {counted(total, 'change')} to the assumptions, there was time to replay this play "
        f"under {replayed}, and to search again under {len(searched)}, of which {settled} ended in a proof. "
        "So more of them may change the best play than are listed."
    ]


def of_a_search(
    scenario: Scenario,
    search: Callable[[Scenario, Budget], R],
    budget: Budget,
    again: Search | None = None,
    funded: bool = False,
) -> R:
    """The answer of a search, with what each assumption does to it. `again` is a plainer search for trials.

    A `funded` play starts with whatever money it needs, unless the question names money.
    """
    result = search(scenario, budget.share(0.5))
    if result.status == "illegal":
        return of_a_check(replace(scenario, play=(), said=()), result)
    todo = list(_changes_to_try(scenario, result))
    if result._outcome is None and result.status != "impossible":
        note = "There is no answer, so no assumption was tried."
        untried = tuple(dict.fromkeys(change.rule.id for change in todo))
        return replace(result, matters=(), untried=untried, notes=(*result.notes, note))
    budget = budget.share(seconds=DEFAULT_SECONDS) if budget.left() == float("inf") else budget
    answer, effects, replays = _Answer(result, funded), dict[Change, Consequence](), dict[Change, Replay]()
    for change in todo if result._outcome else ():
        if result._outcome and not budget.spent:
            replays[change] = answer.replayed(result._outcome, change.settings)
            if effect := answer.on_replay(replays[change]):
                effects[change] = effect
    illegal = [change for change, effect in effects.items() if effect.changes == LEGALITY]
    doubtful = [change for change in (replays if result._outcome else todo) if change not in illegal]
    doubtful.sort(key=lambda change: effects[change].rank if change in effects else (len(CHANGES), 0, 0))
    searched, each = dict[Change, Result](), budget.left() / _LONG_SEARCHES
    for change in doubtful:
        if budget.spent:
            break
        budget.report(f"trying {change.rule.id}: {change.value}, {len(searched) + 1} of {len(doubtful)}")
        try:
            found = (again or search)(
                under(replace(scenario, expect=()), change.settings), budget.share(seconds=each).quiet()
            )
        except ScenarioError:
            continue
        searched[change] = found
        if effect := answer.on_search(replays.get(change), found):
            effects[change] = effect
    proven = result.status != "feasible"
    notes = _coverage(len(todo), len(replays), len(illegal), list(searched.values()), proven)
    return replace(
        result,
        matters=_ranked(scenario, effects),
        untried=tuple(dict.fromkeys(c.rule.id for c in todo if c not in searched and c not in illegal)),
        notes=(*result.notes, *notes),
    )
