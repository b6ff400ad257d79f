"""Reads a ruling: a scenario whose title is a question, with its answer under `ruling:`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from clinic_solver.model.box import setting_value
from clinic_solver.model.catalogue import all_rules, find_expansion
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.sources import Rule
from clinic_solver.model.text.words import suggest
from clinic_solver.scenarios.library import bundled

from .document import Node, read_document
from .game import listed
from .keys import all_keys

FOLDER = "rulings"
REFUSED = "refused"


@dataclass(frozen=True)
class Ruling:
    name: str
    text: str  # the whole file
    question: str
    answer: str
    expansions: tuple[Expansion, ...]
    rules: tuple[Rule, ...]  # the first decides the question
    refused: Rule | None  # the rule that the play breaks, if it is illegal by default
    expect: Mapping[str, int]
    otherwise: Mapping[int | str, Mapping[str, int] | None]  # by reading of the first rule; None is illegal

    @property
    def shown(self) -> tuple[str, ...]:
        """The quantities that the question is about."""
        return tuple(
            dict.fromkeys(q for values in (self.expect, *self.otherwise.values()) for q in values or ())
        )


def _rule(node: Node, known: Mapping[str, Rule]) -> Rule:
    if node.text() not in known:
        raise node.error(f"unknown rule '{node.text()[:80]}'", suggest(node.text(), known))
    return known[node.text()]


def _numbers(node: Node | None) -> dict[str, int]:
    pairs = node.pairs() if node else []
    return {
        name.text(): value.raw if isinstance(value.raw, bool) else value.integer() for name, value in pairs
    }


def read_ruling(text: str, name: str, known: Mapping[str, Rule]) -> Ruling:
    """Leaves the position unread."""
    root = read_document(text, name)
    nodes = root.fields(all_keys())
    own = nodes["ruling"].fields(("answer", "rules", REFUSED, "otherwise")) if "ruling" in nodes else {}
    if not ("title" in nodes and "answer" in own and "rules" in own):
        raise root.error("this is no ruling", "Give a 'title', and 'answer' and 'rules' under 'ruling'.")
    rules = tuple(_rule(item, known) for item in listed(own["rules"]))
    otherwise = {}
    for reading, result in own["otherwise"].pairs() if "otherwise" in own else ():
        with reading.blame():
            _, value = setting_value(rules[0].id, reading.text(), known)
        assert not isinstance(value, tuple)
        otherwise[value] = None if result.scalar == REFUSED else _numbers(result)
    return Ruling(
        name,
        text,
        nodes["title"].text(),
        " ".join(own["answer"].text().split()),
        tuple(find_expansion(item.text()) for item in listed(nodes["expansions"]))
        if "expansions" in nodes
        else (),
        rules,
        _rule(own[REFUSED], known) if REFUSED in own else None,
        _numbers(nodes.get("expect")),
        otherwise,
    )


@cache
def bundled_ruling(name: str) -> Ruling:
    return read_ruling(bundled(FOLDER)[name].read_text("utf-8"), name, all_rules())


@cache
def bundled_rulings() -> tuple[Ruling, ...]:
    known = all_rules()
    return tuple(read_ruling(path.read_text("utf-8"), name, known) for name, path in bundled(FOLDER).items())
