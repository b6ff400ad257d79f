"""From a scenario to the request that the layout solver takes, with the defaults filled in."""

from __future__ import annotations

from dataclasses import replace

from clinic_solver.model.declarations.kinds import Track
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.question import Objective
from clinic_solver.model.state.position import Position
from clinic_solver.scenarios.reading.layout import LayoutKeys

from ..model.base.setup import START_MONEY
from ..scenarios.scenario import Scenario
from ..solvers.layout.request import Pin, Request

WORTH_PLAYING = (
    Objective(parse("cost"), -1),
    Objective(parse("layout_score")),
    Objective(parse("walking"), -1),
)
EVENT_ROUNDS = "events.slots"


def _noting(scenario: Scenario, *notes: str) -> Scenario:
    return replace(scenario, notes=(*scenario.notes, *notes))


def from_setup(scenario: Scenario) -> Scenario:
    """A file with no clinic starts at set-up. So does a bare site, unless it names its step."""
    position, rules = scenario.position, scenario.rules()
    bare = not rules.survey(position.clinic).modules and "step" not in scenario.nodes
    if position.step == "setup" or (position.clinic.tiles and not bare):
        if position.step in ("move", "business", "admin"):
            return _noting(
                scenario, f"Round {position.round} is past its actions; 'step: actions' would build in it."
            )
        return scenario
    notes = tuple(note.replace(f"step {position.step}", "step setup") for note in scenario.notes)
    money = position.money if "money" in scenario.nodes else rules.ask(START_MONEY)
    notes = tuple(note.replace(f"money {position.money}", f"money {money}") for note in notes)
    return replace(scenario, position=replace(position, step="setup", done=(), money=money), notes=notes)


def _coming(position: Position) -> int:
    """The first round that has not begun."""
    return position.round + bool(position.done or position.step not in ("setup", "actions"))


def _without_events(scenario: Scenario) -> Scenario:
    """A layout is not a game: no event to come may burn a room or park a car in its way."""
    game, position = scenario.game, scenario.position
    dealt = [track.name for track in scenario.rules().all(Track) if track.by_round]
    if not dealt:
        return scenario
    past = {
        name: words[: _coming(position) - 1] if name in dealt else words
        for name, words in position.tracks.items()
    }
    scenario = replace(
        scenario,
        game=replace(game, settings={**game.settings, EVENT_ROUNDS: 0}),
        position=replace(position, tracks={name: words for name, words in past.items() if any(words)}),
    )
    return _noting(scenario, "Events still to come are left out.")


def prepared(scenario: Scenario, keys: LayoutKeys) -> Scenario:
    scenario = _noting(_without_events(from_setup(scenario)), *keys.notes)
    if scenario.play:
        scenario = _noting(scenario, "The file's 'play' is ignored: a layout starts from the position.")
    return replace(scenario, require=(*scenario.require, *keys.require))


def with_defaults(scenario: Scenario) -> Scenario:
    """With no objective, a clinic worth playing. A condition that the file speaks of is left to the file."""
    named = {name for condition in scenario.require for name in condition.names}
    if scenario.objectives:
        named |= {name for objective in scenario.objectives for name in objective.expression.names}
        if scenario.game.card and not named & {"card_met", "layout_score", "score"}:
            return _noting(
                scenario, "Nothing asks for the card to be met: add 'card_met' to 'require' for that."
            )
        return scenario
    added = [name for name in ("card_met", "reachable")[not scenario.game.card :] if name not in named]
    demands = f"require {' and '.join(added)}; " if added else ""
    note = f"No objective was given, so: {demands}least cost, then best layout_score, then least walking."
    require = (*map(parse, added), *scenario.require)
    return _noting(replace(scenario, require=require, objectives=WORTH_PLAYING), note)


def request_for(scenario: Scenario, keys: LayoutKeys) -> Request:
    pins = tuple(Pin(wish.place, wish.kinds, wish.wanted, wish.words) for wish in keys.wishes)
    return Request(scenario.require, scenario.objectives, pins, keys.spending, keys.actions)
