"""Writes the reference pages of the docs from the declarations: `python -m clinic_solver.reference docs`."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from .commands.rules_report import quantities
from .model.base import BASE
from .model.catalogue import bundled
from .model.declarations.expansion import Expansion
from .model.declarations.sources import Reading, Rule, Setting, Standing, alternatives
from .model.referee.decisions import Form
from .scenarios.reading.ruling import Ruling, bundled_rulings

COMMAND = "python -m clinic_solver.reference docs"


def _pages() -> tuple[Expansion, ...]:
    return (BASE, *bundled())


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(_cell(cell) for cell in line)} |" for line in lines)


def _cell(value: object) -> str:
    """A bar would end the cell, and two dollar signs would make a formula."""
    return str(value).replace("|", "\\|").replace("$", "\\$")


def _codes(values: Iterable[object]) -> str:
    return ", ".join(f"`{value}`" for value in values)


def _settable(page: Expansion) -> list[Setting | Reading]:
    return [rule for rule in page.all(Rule) if isinstance(rule, Setting | Reading)]


def _range(rule: Rule) -> str:
    return f"{rule.least} to {rule.most}" if isinstance(rule, Setting) else ""


def settings() -> Iterator[str]:
    yield "# Settings"
    yield (
        "Each can be set under `rules:` in a scenario, or for all scenarios in `clinic-rules.yaml`.\n"
        "`clinic rules --template` prints that file with every assumed value. A reading can also be given\n"
        "by its letter: `a` is the default, then `b` and `c`. A number outside its range is refused.\n"
        "[Your own box](../guide/your-box.md) adds `time-track`, and settings for single components.\n"
        "[Sources](sources.md) explains the standings. An `assumed` default is model-labelled, not official."
    )
    for page in _pages():
        rows = [
            (f"`{rule.id}`", _codes(alternatives(rule)) or rule.default, _range(rule), rule.text, rule.source)
            for rule in _settable(page)
        ]
        if rows:
            yield f"## {page.title}"
            yield _table(("Setting", "Default, then other readings", "Range", "Meaning", "Standing"), rows)


def _result(values: Mapping[str, int] | None) -> str:
    return "not allowed" if values is None else quantities(values)


def _ruling_rows(rule: Rule, rulings: Iterable[Ruling]) -> Iterator[Sequence[str]]:
    for ruling in rulings:
        results = [_result(None if ruling.refused else ruling.expect)]
        if ruling.rules[0] is rule:
            results += [f"`{option}`: {_result(values)}" for option, values in ruling.otherwise.items()]
        link = f"[{ruling.question}](../../scenarios/rulings/{ruling.name}.yaml)"
        yield link, ruling.answer, "<br>".join(results)


def open_points() -> Iterator[str]:
    yield "# Open points"
    yield (
        "Where the three rulebooks conflict, say nothing or misprint, we had to choose. The choices are\n"
        "model-labelled, not official. `clinic rules 31` shows one point with its rulings replayed;\n"
        "[rulings](../guide/rulings.md) explains how to play by another reading."
    )
    points = {rule.point: rule for page in _pages() for rule in page.all(Rule) if rule.point}
    for number, rule in sorted(points.items()):
        options = alternatives(rule)
        choice = f"Default `{options[0]}`; or {_codes(options[1:])}." if options else "This one is fixed."
        rulings = [ruling for ruling in bundled_rulings() if rule in ruling.rules]
        rulings.sort(key=lambda ruling: ruling.rules[0] is not rule)
        yield f"## {number}. `{rule.id}`"
        yield f"{_cell(rule.text)} {choice}"
        yield _table(("Ruling", "Answer", "Result of its example"), _ruling_rows(rule, rulings))


def sentences() -> Iterator[str]:
    yield "# Play sentences"
    yield (
        "A play is written as short sentences under `play:`, one for each decision, such as\n"
        "`move white doctor to B1`. This page has every form that a sentence can take, and so does\n"
        "`clinic rules sentences`. In a form, you may leave out a part in `[brackets]`, and `a|b` means\n"
        "that either word will do. Replace a field in `{braces}` as the first table says."
    )
    yield _table(
        ("Field", "What to write"),
        [
            ("`{who}`, `{others}`", "Pieces: `nurse`, `2 yellow psychiatry patients`, `white capsule`."),
            (
                "`{place}`, `{origin}`, `{source}`",
                "A space such as `B1.2`, a zone such as `outside`, or a street.",
            ),
            ("`{thing}`", "A component: `treatment room`, `conveyor`."),
            ("`{spots}`", "Where a car stands: `C1 east`, `D3`; two joined by `and` for a wide one."),
            ("`{via}`", "Spaces or entrances on the way, separated by commas."),
            ("`{without}`", "Coffee that is declined: `coffee` for all, or `coffee at A1 and coffee at B1`."),
            ("`{word}`", "An action, a service or a bonus tile, as the sentence needs."),
            ("`{number}`, `{count}`", "A whole number. Notepad and university spaces count from the left."),
        ],
    )
    for page in _pages():
        if forms := page.all(Form):
            yield f"## {page.title}"
            rows = ((f"`{form.template}`", form.step, f"`{form.rule.id}`") for form in forms)
            yield _table(("Sentence", "Step", "Rule"), rows)


def _assumed(page: Expansion) -> list[Rule]:
    return [rule for rule in page.all(Rule) if rule.standing is Standing.ASSUMED]


def _summary(page: Expansion) -> Sequence[object]:
    banned = [other.title for other in bundled() if other.name in page.bans or page.name in other.bans]
    link = f"[{page.title}](#{page.name.replace(' ', '-')})" if _assumed(page) else page.title
    rulings = sum(page in ruling.expansions for ruling in bundled_rulings())
    return link, page.box, ", ".join(page.aliases), ", ".join(banned), len(_assumed(page)), rulings


def expansions() -> Iterator[str]:
    yield "# Expansions"
    yield (
        "Name any of these under `expansions:`. Below the list is what each one assumes: values printed\n"
        "only on its components, and points that its rulebook leaves open. These defaults are\n"
        "model-labelled, not official. The base game's are under [settings](settings.md)."
    )
    headings = ("Expansion", "Box", "Also called", "Not with", "Assumptions", "Rulings")
    yield _table(headings, map(_summary, bundled()))
    for page in filter(_assumed, bundled()):
        yield f"## {page.title}"
        rows = (
            (
                f"`{rule.id}`",
                f"`{rule.default}`" if isinstance(rule, Setting | Reading) else "fixed",
                rule.text,
                f"open point {rule.point}" if rule.point else rule.source.cite,
            )
            for rule in _assumed(page)
        )
        yield _table(("Rule", "Default", "What it assumes", "Where to look"), rows)


def documents() -> dict[str, str]:
    """The text of each page, by its path in the docs folder."""
    pages = {
        "settings": settings,
        "open-points": open_points,
        "sentences": sentences,
        "expansions": expansions,
    }
    notice = f"<!-- Generated by `{COMMAND}`. Edit the code, not this file. -->"
    return {f"reference/{name}.md": "\n\n".join([notice, *blocks()]) + "\n" for name, blocks in pages.items()}


def main(arguments: Sequence[str]) -> None:
    if len(arguments) != 1 or not Path(arguments[0]).is_dir():
        sys.exit(f"Give the docs folder: {COMMAND}")
    Path(arguments[0], "reference").mkdir(exist_ok=True)
    for name, text in documents().items():
        Path(arguments[0], name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
