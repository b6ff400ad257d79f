"""clinic rules"""

from __future__ import annotations

import json
import os
from typing import Annotated

import typer

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.text.words import key, plain

from ..model.base import BASE
from ..model.catalogue import find_expansion
from ..model.errors import ScenarioError
from ..questions.rules import RulesResult, look_up, rule_entries
from ..questions.rules_template import template as box_template
from ..report import Page
from ..scenarios.library import BOX_FILE, box_values
from .rules_report import describe
from .running import Json, RulesFile, complain

UNWRAPPED = 10_000  # piped output is for pasting, and a forum breaks its own lines


def _pages(flag: str, words: list[str], expansions: list[str]) -> list[Expansion]:
    if words:
        raise ScenarioError(f"{flag} takes no words", "To name an expansion, add --expansion NAME.")
    return [BASE if key(name) in ("base", "base game") else find_expansion(name) for name in expansions]


def _template(pages: list[Expansion], rules: str | None) -> str:
    emptied = rules is None and os.path.isfile(BOX_FILE) and not os.path.getsize(BOX_FILE)  # by the shell's >
    return box_template(rule_entries({} if emptied else box_values(rules)[0]).values(), pages)


def _found(words: list[str], expansions: list[str], rules: str | None) -> RulesResult:
    result = look_up(words, expansions, rules=rules)
    listed = (result.rulings, result.more_rulings, result.rules, result.functions, result.sentences)
    if not (result.answer or result.lacking or any(listed) or len(result.words) > 2):
        cause = f"no rule or ruling mentions '{plain(' '.join(words))[:80]}'"
        raise ScenarioError(cause, "Name a piece, a tile or an expansion; 'clinic rules' lists the topics.")
    return result


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(help="A question, a name, an open point's number, or: rulings, functions, sentences."),
    ] = None,
    expansions: Annotated[
        list[str] | None,
        typer.Option("--expansion", metavar="NAME", help="Keep to a game with this. May be repeated."),
    ] = None,
    setup: Annotated[
        bool,
        typer.Option("--setup", help=f"Ask for the values in your own box, and keep them in {BOX_FILE}."),
    ] = False,
    template: Annotated[
        bool, typer.Option("--template", help=f"Print a {BOX_FILE} with every assumed value, to fill in.")
    ] = False,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """Ask a rules question, or look up a rule or setting."""
    try:
        if setup and (template or as_json):
            raise ScenarioError(
                "--setup is a dialogue, with no other output", "Use it without --template and --json."
            )
        if setup:
            from .rules_setup import set_up_box

            set_up_box(rules, _pages("--setup", words or [], expansions or []))
            return
        if template:
            text = _template(_pages("--template", words or [], expansions or []), rules)
            empty = RulesResult(status="legal").to_json()
            print(json.dumps({**empty, "template": text}) if as_json else text.rstrip())
            return
        result = _found(words or [], expansions or [], rules)
    except ScenarioError as error:
        raise typer.Exit(complain(error, as_json)) from None
    if as_json:
        print(json.dumps(result.to_json()))
    else:
        page = Page()
        page.width = page.width if page.terminal else UNWRAPPED
        describe(page, result)
        page.print()
