"""What `clinic rules` prints. A ruling is plain lines and dashes, so it survives being pasted in a forum."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import groupby

from clinic_solver.model.declarations.sources import YOUR_BOX, Standing
from clinic_solver.model.text.words import counted, key

from ..model.box import as_written
from ..questions.rules import RulesResult
from ..questions.rules_verdicts import Case, RuleEntry, Verdict
from ..questions.rules_wording import reading_in_words
from ..report import Page

MOST_LISTED = 15
_PLACES = {
    **dict.fromkeys(("patients", "doctors", "capsules"), "in the bag"),
    **{name: f"in the {name}" for name in ("university", "pharmacy", "dormitory")},
    "notepad": "on the notepad",
}
WHOSE: dict[str, str] = {
    YOUR_BOX: "This follows from the values in your box.",
    Standing.BOOK: "This follows from the rulebook's text, as we read it (model-labelled, not official).",
    Standing.REPORTED: "This follows public descriptions of the base game; we have not seen its rulebook.",
    Standing.ASSUMED: "Our rulebooks leave this open. The default is ours: model-labelled, not official.",
}


def _quantity(name: str, value: int) -> str:
    if counting := re.fullmatch(r'count\("([^"]+)"(?:, at="([^"]+)")?\)', name):
        place = _PLACES.get(counting[2], f"at {counting[2]}") if counting[2] else ""
        return f"{counted(value, counting[1])} {place}".rstrip()
    if isinstance(value, bool):
        return f"{name.replace('_', ' ')}: {'yes' if value else 'no'}"
    return f"{name.replace('_', ' ')} {'$' * (name in ('money', 'income', 'expenses', 'cost'))}{value}"


def quantities(values: Mapping[str, int]) -> str:
    return ", ".join(_quantity(name, value) for name, value in values.items()) or "allowed"


def outcome(case: Case) -> str:
    found = f"{quantities(case.values)} {case.table}".strip()
    return found if case.status == "legal" else f"not allowed, as {case.reason}"


def _reading(case: Case) -> str:
    return "if " + " and ".join(reading_in_words(id, value) for id, value in case.readings.items())


def _source(rule: RuleEntry) -> str:
    if rule.yours is not None:
        return YOUR_BOX
    if rule.standing == Standing.ASSUMED:
        about = rule.source if rule.source.startswith("see ") else f"on {rule.source}" * bool(rule.source)
        return ", ".join(
            filter(None, ("ours", "fixed" * rule.fixed, f"open point {rule.point}" * bool(rule.point), about))
        )
    return rule.source if rule.standing == Standing.BOOK else f"reported in {rule.source}"


def _rule(page: Page, rule: RuleEntry) -> None:
    value = "" if rule.default is None else f"={rule.default}"
    value += "" if rule.yours is None else f", yours {as_written(rule.yours)}"
    text = rule.text
    if rule.options:
        ours, *others = (
            f"{meaning} ({name})" for name, meaning in zip(rule.options, rule.meanings, strict=True)
        )
        text = f"By default {ours}. Otherwise, {'; or '.join(others)}."
    page.paragraph(f"{rule.id}{value}: {text} [{_source(rule)}]", "- ", 0)


def describe_ruling(page: Page, ruling: Verdict) -> None:
    page.line(f"Q: {ruling.question}", "bold")
    page.paragraph(f"A: {ruling.answer}", "", 0)
    page.paragraph(WHOSE[ruling.standing], "", 0)
    _example(page, ruling)
    page.heading("Rules:")
    for rule in ruling.rules:
        _rule(page, rule)
    page.line(f"Replay it: clinic check {ruling.name} --readings")


def _example(page: Page, ruling: Verdict, title: str = "") -> None:
    page.heading(f"Example ({', '.join(ruling.expansions) or 'base game'}):{title}")
    for line in (*ruling.setting, *[f"Play: {'; '.join(ruling.play)}"] * bool(ruling.play)):
        page.paragraph(line, "- ", 0)
    page.heading("What the referee finds:")
    for index, case in enumerate(ruling.cases):
        marks = ["default"] * (index == 0) + ["yours"] * (ruling.rules[0].yours in case.readings.values())
        label = _reading(case) + f" ({', '.join(marks)})" * bool(marks)
        page.paragraph(f"{label}: {outcome(case)}" if case.readings else outcome(case), "- ", 0)
    for case in ruling.also:
        page.paragraph(f"{_reading(case)}: {outcome(case)}", "- ", 0)
    if values := ", ".join(f"{rule.id}={rule.default}" for rule in ruling.rests_on):
        page.paragraph(f"These results rest on values that we assumed: {values}.", "", 0)
    if ruling.set_aside:
        page.paragraph(
            f"Played without your {', '.join(ruling.set_aside)}, with which it would not get that far.", "", 0
        )


def describe_answer(page: Page, result: RulesResult) -> None:
    """The answer, the rules behind it, and its example if it has one."""
    assert result.answer is not None
    page.line(f"Q: {result.answer.question}", "bold")
    page.paragraph(f"A: {result.answer.text}", "", 0)
    for note in (WHOSE[result.answer.standing], *result.notes):
        page.paragraph(note, "", 0)
    page.heading("Rules:")
    for rule in result.rules:
        if rule.id in result.answer.rules:
            _rule(page, rule)
    for example in result.rulings[: result.has_example]:
        _example(
            page,
            example,
            f" {example.question}" * (example.bundled and example.question != result.answer.question),
        )
        if example.bundled:
            page.line(f"Replay it: clinic check {example.name} --readings")


def _no_answer(page: Page, result: RulesResult) -> None:
    if result.scenario and len(result.words) > 2:
        page.heading(
            "To have the referee judge your case, change this to match it and run 'clinic check FILE':"
        )
        for line in result.scenario.splitlines():
            page.line(line)


def _functions(page: Page, result: RulesResult) -> None:
    if result.functions:
        page.heading("Rule functions, for claims and expressions")
    for function in result.functions:
        page.paragraph(f"{function.signature}: {function.text}", "- ", 0)


def _sentences(page: Page, result: RulesResult) -> None:
    page.line("Play sentences. {this} is yours to fill in, [this] may be left out, a|b is either word.")
    for expansion, sentences in groupby(result.sentences, lambda sentence: sentence.expansion):
        page.heading(expansion)
        page.table((f"{sentence.step:<8}", sentence.template) for sentence in sentences)


def _overview(page: Page, result: RulesResult) -> None:
    settings = sum(not rule.fixed for rule in result.rules)
    page.line(
        f"{len(result.more_rulings)} rulings, and {len(result.rules)} rules of which {settings} are settings."
    )
    page.table(
        [
            ("clinic rules can an elder use a conveyor", "the answer to a question, in your own words"),
            ("clinic rules virus icu", "rulings and rules on a topic"),
            ("clinic rules price.helipad", "one rule or setting"),
            ("clinic rules 31", "one open point of the rulebooks"),
            ("clinic rules rulings", "every ruling's question"),
            ("clinic rules sentences", "what can be written under 'play'"),
            ("clinic rules --setup", "enter the values in your own box"),
            ("clinic rules --template", "the same as a file to fill in"),
        ]
    )
    page.heading("Topics")
    page.paragraph(", ".join(dict.fromkeys(rule.expansion for rule in result.rules)), hanging=0)
    _functions(page, result)


def _matches(page: Page, result: RulesResult) -> None:
    asked = [rule for rule in result.rules if key(rule.id) == key(" ".join(result.words))]
    if result.answer:
        describe_answer(page, result)
        asked = [rule for rule in result.rules if rule.id in result.answer.rules]
    else:
        page.line(f"Looking up: {' '.join(word for word in result.words if word not in ',.')}", "dim")
        for note in result.notes:
            page.paragraph(note, "", 0)
        for rule in asked:
            _rule(page, rule)
    for ruling in result.rulings[result.has_example :]:
        page.line()
        describe_ruling(page, ruling)
    listed = result.more_rulings[:MOST_LISTED] if result.rulings or result.answer else result.more_rulings
    if listed:
        page.heading(
            "Related questions:" if result.answer or result.rulings else "Questions that we can answer:"
        )
    for heading in listed:
        page.paragraph(
            heading.question if result.notes or result.answer else f"{heading.name}: {heading.question}",
            "- ",
            0,
        )
    cited = {rule.id for ruling in result.rulings for rule in ruling.rules} | {rule.id for rule in asked}
    rules = [rule for rule in result.rules if rule.id not in cited]
    if rules:
        page.heading("Rules and settings")
    for rule in rules[:MOST_LISTED]:
        _rule(page, rule)
    if left := len(rules[MOST_LISTED:]) + len(result.more_rulings) - len(listed):
        page.line(f"... and {left} more: add a word, or --json for all.")
    _functions(page, result)
    _no_answer(page, result)


def describe(page: Page, result: RulesResult) -> None:
    (_sentences if result.sentences else _matches if result.words else _overview)(page, result)
    if result.rules_file:
        page.line()
        page.line(f"Your box's values come from {result.rules_file}.")
