"""Play sentences, printed and read by the templates of their forms."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.referee.decisions import Decision, Declined, Form

from .words import BULLET, NUMBERS, counted, key, plain, roman, suggest

if TYPE_CHECKING:
    from clinic_solver.model.declarations.expansion import Expansion

    from .names import Names

LONGEST = 300
_NUMBER = "|".join([r"\d{1,4}", *NUMBERS])
_PART = re.compile(r"\[([^\]]*)\]|(\S+)")
_AND = re.compile(r", and |,| and ")
_FIELD = re.compile(r"\{(\w+)\}")


def _shown(decision: Decision, field: str) -> str:
    value = getattr(decision, field)
    if field == "who" and decision.count != 1 and "{count}" not in decision.form.template:
        return counted(decision.count, str(value))
    if isinstance(value, tuple) and field in ("others", "spots", "via", "without"):
        return (", " if field == "via" else " and ").join(map(str, value))
    return "" if value is None else str(value)


def sentence(decision: Decision) -> str:
    words = []
    for optional, word in _PART.findall(decision.form.template):
        if all(_shown(decision, field) for field in _FIELD.findall(optional)):
            words += [part.split("|")[0] for part in (optional or word).split()]
    return _FIELD.sub(lambda found: _shown(decision, found[1]), " ".join(words))


def _word_pattern(word: str) -> str:
    if field := _FIELD.fullmatch(word):
        return f" (?P<{field[1]}>{_NUMBER if field[1] in ('count', 'number') else '.+?'})"
    return f" (?:(?:the|an?) )?(?:{word})s?"


@cache
def _pattern(template: str) -> re.Pattern[str]:
    parts = _PART.findall(template)
    groups = (
        f"(?:{''.join(map(_word_pattern, opt.split()))})?" if opt else _word_pattern(word)
        for opt, word in parts
    )
    return re.compile("".join(groups))


def _matches(form: Form, typed: str) -> list[re.Match[str]]:
    return [
        found for template in (form.template, *form.also) if (found := _pattern(template).fullmatch(typed))
    ]


def _fill(names: Names, form: Form, found: re.Match[str], line: int | None) -> Decision:
    fields: dict[str, object] = {}
    texts = {field: text for field, text in found.groupdict().items() if text}
    for field, text in texts.items():
        if field == "who":
            fields["who"], count = names.people(text, form.bare)
            fields.setdefault("count", count)
        elif field == "others":
            groups = [names.people(part) for part in _AND.split(text)]
            fields[field] = tuple(p for p, n in groups if p.kind not in form.implied for _ in range(n))
        elif field in ("spots", "via"):
            fields[field] = tuple(names.spot(part) for part in re.split(r", and |,| and | then ", text))
        elif field == "without":
            parts = [re.split(" at | in ", part, maxsplit=1) for part in re.split(r", and |,| and ", text)]
            fields[field] = tuple(Declined(names.tile(p[0]).name, *map(names.place, p[1:])) for p in parts)
        elif field == "word":
            fields[field] = names.one_of(text, form.words(names.rules) if form.words else (), "word")
        elif field == "thing":
            fields[field] = names.tile(text).name
        elif field in ("count", "number"):
            fields[field] = NUMBERS.get(text) or int(text)
        else:
            fields[field] = (
                names.spot(text) if field == "place" and "{thing}" in form.template else names.place(text)
            )
    return form(**fields, line=line)


def _by_precision(forms: Iterable[Form]) -> list[Form]:
    """Those with the most fixed words first, so that 'by stretcher' is not read as part of a place."""
    return sorted(
        forms, key=lambda form: -len(_FIELD.sub("", re.sub(r"\[[^\]]*\]|\|\w+", "", form.template)))
    )


def _reads(names: Names, page: Expansion, typed: str) -> bool:
    """Whether the sentence would be one of this expansion's, if that were on."""
    for form in page.all(Form):
        for found in _matches(form, typed):
            with suppress(ScenarioError):
                return bool(_fill(names.with_page(page), form, found, None))
    return False


def read_sentences(names: Names, text: str, line: int | None = None) -> list[Decision]:
    """As `read_sentence`, but 'move doctor and nurse to B1' gives a decision for each of them."""
    try:
        return [read_sentence(names, text, line)]
    except ScenarioError:
        typed = _typed(text[: LONGEST + 1])
        for form in _by_precision(names.rules.all(Form)) if len(text) <= LONGEST else ():
            for found in _matches(form, typed):
                if (parts := _AND.split(found.groupdict().get("who") or ""))[1:]:
                    before, after = typed[: found.start("who")], typed[found.end("who") :]
                    with suppress(ScenarioError):
                        return [read_sentence(names, before + part + after, line) for part in parts]
        raise


def _typed(text: str) -> str:
    typed = " " + BULLET.sub("", plain(text)).casefold().replace("-", " ").rstrip(".:")
    number = roman(typed.removeprefix(" round ")) if typed.startswith(" round ") else None
    return f" round {number}" if number else typed


def read_sentence(names: Names, text: str, line: int | None = None) -> Decision:
    if len(text) > LONGEST:
        raise ScenarioError(
            f"a sentence is over {LONGEST} characters", "Write one decision a line.", line=line
        )
    typed = _typed(text)
    errors = []
    for form in _by_precision(names.rules.all(Form)):
        for found in _matches(form, typed):
            try:
                return _fill(names, form, found, line)
            except ScenarioError as error:
                errors.append(error)
    errors += [
        names.off(f"'{plain(text)}'", page) for page in names.switched_off() if _reads(names, page, typed)
    ]
    errors.sort(key=lambda error: not error.cause.endswith("which is off"))
    if errors:
        errors[0].line = line
        if " and " in typed and not errors[0].suggestion.startswith(("Did", "Add")):
            errors[0].suggestion = "Write one sentence for each decision."
        raise errors[0]
    verb = typed.split()[0] if typed.split() else ""
    templates = [form.template for form in names.rules.all(Form)]
    alike = [template for template in templates if key(verb) in map(key, template.split()[0].split("|"))]
    hint = (
        f"Write it as: {'; '.join(alike)}."
        if alike
        else suggest(verb, {t.split()[0].split("|")[0]: 0 for t in templates})
    )
    raise ScenarioError(f"cannot read the sentence '{plain(text)}'", hint, line=line)
