"""One round from Move, as a CP-SAT model.

There is no second set of rules here. The referee's own Move, Business, Admin and scoring run on a
table whose chooser answers every choice with variables. What the rules require becomes the
constraints, and each quantity becomes a term.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from clinic_solver.model.base.accounts import spend_time
from clinic_solver.model.base.parking import CARS_LEFT_BEHIND
from clinic_solver.model.base.trips import ONCE
from clinic_solver.model.declarations.procedures import BOARD_MOMENTS, Trigger
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.expressions.coverage import outside_pages, runs_outside_code
from clinic_solver.model.expressions.language import Value
from clinic_solver.model.expressions.measures import MEASURES
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.scenes import Uncovered
from clinic_solver.model.expressions.terms import Cond, Num, Variable, all_of, equal, total, variable
from clinic_solver.model.referee.decisions import Answers, Choice, Chooser, Decision
from clinic_solver.model.referee.playing import play_round
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.position import Position
from clinic_solver.solvers.cpsat.lowering import Lowering


class Unknowns(Chooser):
    """Answers each choice with a variable for each option: how many times it is taken."""

    symbolic = True

    def __init__(self) -> None:
        self.asked: list[tuple[Choice, dict[Decision, Variable]]] = []
        self.gaps: list[str] = []

    def pick(self, table: Table, options: Sequence[Decision]) -> Decision:
        """Only the default is followed."""
        self.gaps += [f"the choice under the rule {options[0].form.rule.id}"] * (len(options) > 1)
        return options[0]

    def choose(self, table: Table, choice: Choice) -> Answers:
        options = [(decision, most) for decision, most in choice.options.items() if most > 0]
        answers = {
            decision: variable(f"{len(self.asked)}.{i}", 0, most)
            for i, (decision, most) in enumerate(options)
        }
        self.asked.append((choice, answers))
        return answers

    def variables(self) -> Iterator[tuple[Decision, Variable]]:
        return (item for _, answers in self.asked for item in answers.items())

    def play(self, value: Callable[[Num], int]) -> list[Decision]:
        """The decisions of a solution. Where it takes nothing, it turns the default down."""
        taken: Counter[Decision] = Counter()
        for decision, times in self.variables():
            if n := value(times):
                taken[decision] += n
        declines = dict.fromkeys(choice.decline for choice, _ in self.asked if choice.decline)
        return [replace(decision, count=n) for decision, n in taken.items()] + list(declines)


@contextmanager
def on_unknowns(rules: Rules) -> Iterator[None]:
    """Refuses by name an outside rule that asks an unknown for its value."""
    try:
        yield
    except TypeError as error:
        if not (pages := outside_pages(rules)):
            raise
        titles = " or ".join(page.title for page in pages)
        hint = "From Move on, a rule must use either(), minimum() and the like in place of 'if'."
        raise Uncovered(f"a rule of {titles} that does not work on unknowns ({error})", hint) from error


def _spots_due(table: Table) -> Num:
    people = total(n * table.rules.people[person.kind].spots for _, person, n in table.everyone())
    return people + table.scene()[CARS_LEFT_BEHIND]


class RoundQuantities(Quantities):
    """Made before the round is played. Unknowns move no car, so spots are counted by who has left."""

    def __init__(self, table: Table, gaps: list[str]) -> None:
        super().__init__(table)
        self._start, self._gaps = table.copy(), gaps

    def name(self, name: str) -> Value:
        if name == "parking_spots":
            if runs_outside_code(self.table.rules):
                self._gaps.append("what an outside rule may do to parking_spots")
            return MEASURES[name](self._start) + _spots_due(self._start) - _spots_due(self.table)
        with on_unknowns(self.table.rules):
            return super().name(name)


class RoundModel:
    """`position` has been inspected, and stands at Move or later.

    `tally` holds the totals of the play before it. `detour` is time spent beyond the quickest ways.
    """

    def __init__(
        self, rules: Rules, position: Position, tally: Mapping[str, Num] | None = None, detour: Num = 0
    ) -> None:
        self.unknowns = Unknowns()
        self.gaps = self.unknowns.gaps  # reading a quantity may add to them
        self.table = Table(rules, position, self.unknowns)
        self.table.tally = dict(tally or {})
        if not isinstance(detour, int):
            spend_time(self.table, detour, ONCE, "detours")
        with on_unknowns(rules):
            self.quantities = RoundQuantities(self.table, self.gaps)
            play_round(self.table)
        skipped = [t for page in outside_pages(rules) for t in page.all(Trigger) if t.moment in BOARD_MOMENTS]
        self.gaps += [f"the rule {trigger.rule.id}" for trigger in skipped if position.step != "end"]
        self.lowering = Lowering()
        for _, times in self.unknowns.variables():
            self.lowering.variable(times)
        for rule in self.table.constraints:
            self.lowering.require(rule)

    def spells(self, value: Callable[[Num], int]) -> Cond:
        """The condition that the unknowns make the same decisions as a solution does."""
        return all_of(equal(times, value(times)) for _, times in self.unknowns.variables())
