"""The functions that read one clinic. A claim over every clinic has the same ones, on unknowns."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from clinic_solver.model.base.movement import find_route
from clinic_solver.model.declarations.functions import RuleFunction
from clinic_solver.model.declarations.kinds import Site
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.position import OUTSIDE
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.names import Names

from .calling import bound
from .language import Value
from .terms import Cond, Num

NO_WAY = 999  # the time of a trip that cannot be made
PLACES = ("space", "one", "other", "start", "end", "at")  # the parameters that name a place


class OnClinic:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey

    def works(self, space: Space) -> Cond:
        """Whether a module stands on the space, and works."""
        return space in self.survey.rooms and self.survey.rooms[space].works

    def floor_of(self, space: Space) -> Num:
        """The floor of a space."""
        return space.floor

    def adjacent(self, one: Space, other: Space) -> Cond:
        """Whether two spaces are beside each other, or one is on top of the other."""
        return one.touches(other)

    def can_reach(self, end: Space, start: Place = OUTSIDE, person: str = "patient") -> Cond:
        """Whether there is a way to a space."""
        return find_route(self.survey, person, [start, end]) is not None

    def travel_time(
        self,
        start: Place,
        end: Space,
        person: str = "patient",
        adding: str | None = None,
        at: Space | None = None,
    ) -> Num:
        """The quickest way's time, or 999 if none. `adding` first puts a fitting in the module `at`."""
        survey = self.survey
        if adding and at is not None and at in survey.modules:
            survey = survey.rules.survey(survey.clinic.with_tile(at, survey.clinic.tiles[at].plus(adding)))
        route = find_route(survey, person, [start, end])
        return route.time if route else NO_WAY


CLINIC_FUNCTIONS = {
    run.__name__: RuleFunction(run)
    for run in (
        OnClinic.works,
        OnClinic.floor_of,
        OnClinic.adjacent,
        OnClinic.can_reach,
        OnClinic.travel_time,
    )
}


def _argument(names: Names, word: str, text: str) -> object:
    if word == "person":
        kind = names.rules.people[names.people(text)[0].kind]
        if not kind.walks:
            raise ScenarioError(f"a {kind.name} does not move alone", "Name someone who walks.")
        return kind.name
    if word == "adding":
        if (tile := names.tile(text)).site is not Site.FITTING:
            raise ScenarioError(f"a {tile.name} is no fitting", 'Add a fitting, such as "conveyor".')
        return tile.name
    return names.place(text) if word == "start" else names.space(text)


def clinic_arguments(
    rules: Rules,
    name: str,
    args: Sequence[Value],
    keywords: Mapping[str, Value],
    spaces: Sequence[object] = (),
) -> dict[str, Any]:
    """The arguments with their names read. A place may also be one of `spaces`, a claim's variables."""
    function, names, read = CLINIC_FUNCTIONS[name], Names(rules), dict[str, Any]()
    for word, value in bound(function, args, keywords).items():
        if word in PLACES and any(value is space for space in spaces):
            read[word] = value
        elif isinstance(value, str):
            read[word] = _argument(names, word, value)
        else:
            wanted = 'a space, such as "B2.1"' if word in PLACES else "a name in quotes"
            raise ScenarioError(f"'{word}' of {name} takes {wanted}", f"Write {function.signature}.")
    if ("adding" in read) != ("at" in read):
        raise ScenarioError("'adding' and 'at' go together", 'Write adding="conveyor", at="B2".')
    return read


def call_on_clinic(survey: Survey, name: str, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
    arguments = clinic_arguments(survey.rules, name, args, keywords)
    value: Value = CLINIC_FUNCTIONS[name].run(OnClinic(survey), **arguments)
    return value
