"""The dialogue of `clinic rules --setup`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.sources import Reading, Setting, SettingValue
from clinic_solver.model.text.words import counted

from ..model.base.scoring import TIME_PER_POINT, TIME_TRACK
from ..model.box import as_written
from ..model.errors import ScenarioError
from ..questions.box_setup import NARROWER, BoxFile, Component, answered, components, narrower
from ..questions.rules_wording import reading_in_words
from ..report import Page
from ..scenarios.library import BOX_FILE
from ..text import printable

_KEYS = {
    "Enter": "ours is right",
    "all": "ours are right for the rest of this component",
    "skip": "I cannot tell; it stays an assumption",
    "back": "ask the last one again",
    "quit": "stop here; the next run goes on where this one stopped",
}


class _Quit(Exception):
    pass


def _say(*paragraphs: str) -> None:
    page = Page()
    for text in paragraphs:
        page.paragraph(text, hanging=0)
    page.print()


def _ask(prompt: str) -> str:
    try:
        typed = input(printable(f"    {prompt}: ")).strip()
    except (EOFError, KeyboardInterrupt):
        print()
        raise _Quit from None
    if typed.casefold() in ("quit", "q", "exit"):
        raise _Quit
    return typed


def _question(rule: Setting | Reading) -> list[str]:
    if isinstance(rule, Reading):
        return [rule.text, *(f"- Type {name} if {reading_in_words(rule.id, name)}." for name in rule.options)]
    if rule is TIME_PER_POINT:
        return [f"{rule.text} If the track is uneven, type its marks: 2 5 9 14."]
    return [rule.text + " If it goes by floor, type them all: 1 3 6 10." * (rule.id in NARROWER)]


class Setup:
    def __init__(self, file: BoxFile) -> None:
        self.file = file

    def _keep(self, read: Callable[[], tuple[str, SettingValue]]) -> bool:
        try:
            id, value = read()
        except ScenarioError as error:
            _say(f"{error.cause[:1].upper()}{error.cause[1:]}. {error.suggestion}")
            return False
        self.file.add({id: value})
        if isinstance(value, tuple):
            print(f"    saved as {id}: {as_written(value)}")
        return True

    def _narrower(self, tariff: str, question: str, example: str) -> str:
        _say(f"{question} Type one at a time, such as '{example}'.")
        while (typed := _ask("[no more]")).casefold() not in ("", "no", "n", "none", *_KEYS):
            self._keep(lambda: narrower(tariff, typed))
        return typed.casefold()

    def _given(self, rule: Setting | Reading) -> tuple[str, SettingValue]:
        """What Enter confirms: ours, or after 'back' what was typed before."""
        box = self.file.values()
        id = TIME_TRACK.id if rule is TIME_PER_POINT and TIME_TRACK.id in box else rule.id
        return id, box.get(id, rule.default)

    def _settle(self, rule: Setting | Reading) -> str:
        """Asks until it has a value, or one of the words that steer the dialogue."""
        _say(*_question(rule))
        given = self._given(rule)
        while (typed := _ask(f"{rule.id} [{as_written(given[1]).strip('[]')}]")).casefold() not in _KEYS:
            if self._keep(lambda: answered(rule, typed) if typed else given):
                word = self._narrower(*NARROWER[rule.id]) if rule.id in NARROWER else ""
                return self._settle(rule) if word == "back" else word
        return typed.casefold()

    def go_through(self, todo: Sequence[Component]) -> None:
        questions = [(component, rule) for component in todo for rule in component.rules]
        at, shown = 0, None
        while at < len(questions):
            component, rule = questions[at]
            if component is not shown:
                _introduce(shown := component, todo)
            word = self._settle(rule)
            rest = component.rules[component.rules.index(rule) :] if word == "all" else ()
            if rest:
                self.file.add(dict(map(self._given, rest)))
            at = max(at - 1, 0) if word == "back" else at + (len(rest) or 1)


def _introduce(component: Component, todo: Sequence[Component]) -> None:
    page = Page()
    page.heading(f"{todo.index(component) + 1} of {len(todo)}. Look at {component.name}")
    page.paragraph(f"Ours: {', '.join(f'{rule.id} {rule.default}' for rule in component.rules)}.", hanging=0)
    page.line()
    page.print()


def _left(file: BoxFile, pages: Sequence[Expansion]) -> int:
    return sum(len(component.rules) for component in components(pages, file.values()))


def set_up_box(path: str | None, pages: Sequence[Expansion]) -> None:
    file = BoxFile(BOX_FILE if path is None else path)
    if todo := list(components(pages, file.values())):
        page = Page()
        page.line(f"Open your box: there are {counted(_left(file, pages), 'value')} to check.", "bold")
        page.paragraph(
            f"Type what is printed there, or one of these. Each answer is saved in {file.path} at once.",
            "",
            0,
        )
        page.table(_KEYS.items())
        page.print()
        with suppress(_Quit):
            Setup(file).go_through(todo)
    left = _left(file, pages)
    found = "Commands that you run in this folder use it." if path is None else "Pass it with --rules."
    print()
    _say(
        f"{file.path} has {counted(len(file.values()), 'value')} from your box. {found}",
        f"Still ours: {left}. Run this again to go on."
        if left
        else "Nothing is left to ask. To change a value, edit that file.",
    )
