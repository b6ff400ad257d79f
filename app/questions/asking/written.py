"""A written entry's answer, with its numbers from the settings and its readings in words."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from operator import add, floordiv, gt, mul, sub

from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.components import TOP_FLOOR
from clinic_solver.model.base.setup import START_MONEY
from clinic_solver.model.box import as_written, by_floor
from clinic_solver.model.declarations.sources import Rule, Setting, alternatives
from clinic_solver.model.state.pieces import COLOURS
from clinic_solver.scenarios.reading.ruling_entries import ABOUT, NO, OPEN, YES, Entry

from ..rules_wording import reading_in_words
from .amounts import tile_price
from .trial import Reply, Trial

_POINTS = {point.rule.id: point for point in (ROUNDS, TOP_FLOOR, START_MONEY)}  # expansions change these
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": add,
    "-": sub,
    "*": mul,
    "//": floordiv,
    ">": gt,
    "max": max,
}


def _counted(term: str, trial: Trial) -> list[int]:
    """Each count that the question gives of this, as in 'two working buildings'."""
    terms = [each for each in trial.question.terms if each not in ("work", "separate")]
    counts = (each for each, after in pairwise(terms) if after == term)
    return [0 if each == "NO" else int(each) for each in counts if each == "NO" or each.isdecimal()]


def _several_counts(trial: Trial) -> bool:
    """Neither '$10 and 3 doctors' nor 'a doctor and two nurses' gives one number to work with."""
    terms, people = trial.question.terms, trial.of_class("PERSON")
    listed = any(
        (one.term, one.colour) != (other.term, other.colour)
        and all(term.isdigit() or term in COLOURS for term in terms[one.at + 1 : other.at])
        for one, other in pairwise(people)
    )
    return listed or len(set(trial.question.given) - {1}) > 1


def _operand(name: str, trial: Trial, tested: bool) -> int:
    if name == "N":
        return max(trial.question.numbers if tested else trial.question.given, default=1)
    if name == "PLAYERS":
        return trial.rules.game.players
    if name == "FLOOR":
        return trial.question.floor or 0
    if name.startswith("count:"):
        return _counted(name.removeprefix("count:"), trial)[0]
    if name.startswith("price:"):
        return tile_price(trial, trial.words.names[name.removeprefix("price:")], 0)
    if name in _POINTS:
        return trial.rules.ask(_POINTS[name])
    return trial.rules.number(trial.settings[name]) if name in trial.settings else int(name)


def figure(formula: str, trial: Trial) -> int | None:
    """Settings, `price:KIND`, and the question's N, PLAYERS, FLOOR and `count:TERM`, from left to right."""
    if "PLAYERS" in formula and trial.question.players != trial.rules.game.players:
        return None
    first, *rest = formula.split()
    counts = [_counted(name, trial) for name in re.findall(r"count:(\S+)", formula)]
    if any(len(each) != 1 for each in counts) or ("FLOOR" in formula and trial.question.floor is None):
        return None
    if ">" in rest and "N" in rest and not trial.question.numbers:
        return None
    if "N" in (first, *rest) and ">" not in rest and _several_counts(trial):
        return None
    value = _operand(first, trial, ">" in rest)
    for operator, name in zip(rest[::2], rest[1::2], strict=True):
        value = _OPERATORS[operator](value, _operand(name, trial, ">" in rest))
    return value


def _yours(rule: Rule, trial: Trial) -> int | str | None:
    """The user's reading of an open rule, if it is not ours."""
    options, chosen = alternatives(rule), trial.box.get(rule.id)
    return next((option for option in options[1:] if option == chosen), None)


def _other_forms(rules: Sequence[Rule], trial: Trial) -> list[str]:
    """The box's lists and values for single components, if the text is about a value of that sort."""
    listed = by_floor() if trial.box else {}
    tariffs = {rule.id.partition(".")[0] for rule in rules if rule.id in listed}
    return [
        f"{id} to {as_written(value)}"
        for id, value in trial.box.items()
        if id in listed and id.partition(".")[0] in tariffs
        if isinstance(value, tuple) or not isinstance(listed[id], Setting)
    ]


def outdated(entry: Entry, answer: str, trial: Trial) -> bool:
    """A plain yes or no to a question with a number in it was written for our values, not for the box's."""
    settings = (trial.settings[id] for id in entry.rules if id in trial.settings and id in trial.box)
    counts = bool(trial.question.numbers) or trial.question.floor is not None
    return counts and answer in (YES, NO) and any(trial.box[rule.id] != rule.default for rule in settings)


def written(entry: Entry, answer: str, trial: Trial) -> Reply:
    rules = [trial.known[id] for id in entry.rules if id in trial.known]
    text = re.sub(r"{([^}]*)}", lambda found: str(figure(found[1], trial)), entry.text)
    said, turns = answer.removeprefix(OPEN), answer.startswith(OPEN)
    holds = {YES: True, NO: False}.get(said)
    trial.cited()
    number = None if said in (YES, NO, ABOUT) else figure(said, trial)
    if isinstance(number, bool):
        holds, number = number, None
    worked = number is not None and not said.isdecimal()
    ids = [*trial.cited(), *(rule.id for rule in rules[:1])] if worked else []
    if forms := _other_forms(rules, trial):
        text += f" That is for our values; your box sets {', '.join(forms)}."
        holds = None
    if "time-track" in trial.box and "time-per-popularity" in entry.rules:
        text += f" That is for our even track; your box's has marks at {as_written(trial.box['time-track'])}."
        holds = None
    for rule in rules:
        if (chosen := _yours(rule, trial)) is not None:
            yours = f"By your box's reading, {reading_in_words(rule.id, chosen)}."
            if turns and rule is rules[0]:
                flips = holds is not None and len(alternatives(rule)) == 2
                return Reply(yours, entry.rules, not holds if flips else None)
            text = f"{text} That is by our default. {yours}"
            holds, number = (None if turns else holds), (None if rule is rules[0] else number)
        elif (
            isinstance(rule, Setting)
            and rule.id in trial.box
            and text == entry.text
            and re.search(r"\d", text)
        ):
            text += f" Those figures are for our values; your box sets {rule.id} to {trial.box[rule.id]}."
    return Reply(text, ids or [*entry.rules, *trial.cited()], holds, number)
