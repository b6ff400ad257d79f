"""The referee's round from Move, run on the slots. Only Move and the clinic's score are stated anew."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, cast

from clinic_solver.model.base.accounts import PURSE
from clinic_solver.model.base.care import TREAT
from clinic_solver.model.base.scoring import ROOM_SCORE, score_layout
from clinic_solver.model.base.trips import ONCE
from clinic_solver.model.declarations.kinds import Counter, Target
from clinic_solver.model.declarations.points import Fact, Scene
from clinic_solver.model.declarations.procedures import BOARD_MOMENTS, Moment, Trigger
from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.expressions.scenes import Uncovered
from clinic_solver.model.expressions.terms import (
    Cond,
    Num,
)
from clinic_solver.model.referee.decisions import Answers, Choice
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import Pieces
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.symbolic import probes
from clinic_solver.model.symbolic.formula import (
    Formula,
    keep_to,
)

from .care_totals import CareTotals
from .distances import Distances
from .move import SlotMove
from .objective import ClinicScore
from .opaque import Hidden, Opaque
from .slot_survey import SlotScene, SlotSurvey, Untold
from .slots import Slot
from .subtotals import Subtotals


class Differs(Exception):
    """A rule reads a pile that is not the same after every schedule."""

    def __init__(self, pile: str) -> None:
        self.pile = pile


class Piles(dict[str, Pieces]):
    """Bags and rows, some `unsettled` by the schedule. Those that admissions change are `guessed`."""

    def __init__(self, piles: Mapping[str, Pieces], unsettled: set[str], guessed: dict[str, bool]) -> None:
        super().__init__(piles)
        self.unsettled, self.guessed = unsettled, guessed  # with whether a rule has looked

    def _look(self, name: str) -> None:
        if name in self.guessed:
            self.guessed[name] = True
        if name in self.unsettled:
            raise Differs(name)

    def __getitem__(self, name: str) -> Pieces:
        self._look(name)
        return super().__getitem__(name)

    def get(self, name: str, default: Any = None) -> Any:
        self._look(name)
        return super().get(name, default)

    def pop(self, name: str, default: Any = None) -> Any:
        self._look(name)
        return super().pop(name, default)

    def copy(self) -> Piles:
        return Piles(self, self.unsettled, self.guessed)


class MasterTable(Table):
    slot_survey: SlotSurvey
    distances: Distances
    clinic_score: ClinicScore
    formula: Formula
    subtotals: Subtotals
    care: CareTotals
    fired: Sequence[Trigger]  # those that each schedule has had already
    cared = guarded = False
    purse: Num = 0  # what is left of the income to buy popularity with
    unseen: list[Rule]  # the rules that could not be followed; shared with copies

    @property
    def survey(self) -> Survey:
        return self.slot_survey

    def scene(
        self,
        person: Person | None = None,
        place: Place | None = None,
        given: dict[Fact[Any], object] | None = None,
    ) -> Scene:
        return SlotScene(self.rules, given, survey=self.slot_survey, table=self, person=person, place=place)

    def post(self, account: str, amount: Num, rule: Rule, text: str) -> None:
        super().post(account, amount, rule, text)
        if self.cared and account in self.accounts:
            self.accounts[account] = self.subtotals.restated(self.accounts[account])

    def __setitem__(self, counter: Counter, value: Num) -> None:
        value = self.subtotals.restated(value) if self.cared else value
        if counter is PURSE:
            self.purse = value
        super().__setitem__(counter, value)

    def settle(self, test: Cond) -> bool:
        return self.slot_survey.settle(test)

    def choose(self, choice: Choice) -> Answers:
        if self.step != "move" and TREAT not in choice.forms:  # who is sent on must go where there is room
            for option in choice.options:
                if (
                    option.origin
                    and isinstance(option.place, Space)
                    and not self.slot_survey.exists(option.place)
                ):
                    raise Opaque
        answers = super().choose(choice)
        if TREAT in choice.forms:
            self.care.note(answers)
        return answers

    @contextmanager
    def guarding(self, procedure: Callable[..., object]) -> Iterator[None]:
        """An outside expansion's procedure does not know of slots, so it sees neither places nor cars."""
        cars, guarded = self.cars, self.guarded
        if probes.outside(procedure):
            self.cars, self.guarded = cast(Any, Hidden()), True
        try:
            with self.slot_survey.guarding(procedure):
                yield
        finally:
            self.cars, self.guarded = cars, guarded

    def _look_at(self, place: Place | None) -> None:
        if self.guarded and isinstance(place, Space) and not isinstance(place, Slot):
            raise Opaque

    def at(self, place: Place) -> dict[Person, Num]:
        self._look_at(place)
        return super().at(place)

    def count(self, *kinds: str, place: Place | None = None) -> Num:
        self._look_at(place)
        return super().count(*kinds, place=place)

    def fire(self, moment: Moment) -> None:
        for trigger in () if moment in BOARD_MOMENTS else self.rules.triggers(moment):
            keep_to(self.formula.budget)
            try:
                if trigger not in self.fired:
                    with self.guarding(trigger.run):
                        self._stand_in(trigger)(self)
            except (Uncovered, Untold, TypeError):  # the last from a rule that needs a known number
                self.unseen.append(trigger.rule)
        if moment is Moment.AFTER_MOVE:
            self.care = CareTotals(self, self.subtotals)
        elif moment is Moment.CARE:
            self.care.restate()
            self.cared = True

    def _stand_in(self, trigger: Trigger) -> Callable[[MasterTable], None]:
        if (trigger.moment, trigger.rule) == (Moment.MOVE, ONCE):
            return lambda table: SlotMove(table, table.slot_survey, table.distances, table.formula).run()
        if trigger.moment is Moment.SCORE and trigger.rule in [
            target.rule for target in self.rules.all(Target)
        ]:
            return lambda table: score_layout(
                table, table.slot_survey.builds.measures.card_score(), trigger.rule, ""
            )
        if trigger.rule is ROOM_SCORE:
            return lambda table: score_layout(table, table.clinic_score.value, ROOM_SCORE, "")
        return trigger.run
