"""Reads the keys that only claims use."""

from __future__ import annotations

import re
from collections.abc import Mapping
from math import inf

from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.claim import Claim, Domain, Sort
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.syntax import Name
from clinic_solver.model.state.pieces import COLOURS, RED
from clinic_solver.model.text.words import key, plain

from .document import Node

_ADVICE = "Use a range such as 0..12 or 0.., colour, bool, a list, space, 'legal clinic' or 'crowd in hub'."
_WORDS = {
    "color": (Sort.COLOUR, 0, RED),
    **dict.fromkeys(("bool", "boolean"), (Sort.BOOL, 0, 1)),
    **dict.fromkeys(("int", "integer"), (Sort.NUMBER, -inf, inf)),
    **dict.fromkeys(("clinic", "legal clinic"), (Sort.CLINIC, 0, inf)),
    "space": (Sort.SPACE, 0, inf),
}
_RANGE = re.compile(r"(-?[0-9]{1,9}|[a-z]+)? ?\.\.\.? ?(-?[0-9]{1,9}|[a-z]+)?")


def _variable(node: Node) -> str:
    try:
        tree = parse(node.text().replace("-", "_")).tree
    except ScenarioError:
        tree = None
    if not isinstance(tree, Name):
        raise node.error(f"'{node.text()[:40]}' cannot be a variable", "Use a word, such as steps.")
    return tree.name


def _range(name: str, node: Node, first: str | None, last: str | None) -> Domain:
    ends = [end for end in (first, last) if end]
    if ends and set(ends) <= set(COLOURS):
        domain = Domain(name, Sort.COLOUR, COLOURS.index(first or "white"), COLOURS.index(last or "red"))
    elif any(end.isalpha() for end in ends):
        raise node.error(f"the range of {name} must have fixed ends", "Put other limits under 'given'.")
    else:
        domain = Domain(name, Sort.NUMBER, int(first) if first else -inf, int(last) if last else inf)
    if domain.lo > domain.hi:
        raise node.error(f"the range of {name} is empty", f"Write {last}..{first}.")
    return domain


def _choice(node: Node) -> int | str:
    if isinstance(node.raw, bool):
        return node.raw
    if re.fullmatch(r"-?[0-9]+", text := plain(node.text())):
        return node.integer()
    if not text or ".." in text:
        raise node.error("a list holds single numbers or names", "Write a range without brackets: 0..3.")
    return key(text) if key(text) in COLOURS else text


def _domain(name: str, node: Node) -> Domain:
    if node.is_list and node.children:
        choices = tuple(dict.fromkeys(map(_choice, node.items())))
        return Domain(name, Sort.LIST, 0, len(choices) - 1, choices, line=node.line)
    text = "" if node.is_list else plain(node.text()).lower()
    if key(text) in _WORDS:
        return Domain(name, *_WORDS[key(text)], line=node.line)
    if text.startswith("crowd in "):
        room = re.sub("^(?:an?|the) ", "", text.removeprefix("crowd in "))
        return Domain(name, Sort.CROWD, choices=(room,), line=node.line)
    if found := _RANGE.fullmatch(text):
        return _range(name, node, found[1], found[2])
    if re.fullmatch(r"-?[0-9]+", text):
        return Domain(name, Sort.NUMBER, node.integer(), node.integer())
    raise node.error(f"'{text[:40]}' is no range for {name}", _ADVICE)


def read_claim(nodes: Mapping[str, Node]) -> Claim:
    if "claim" not in nodes or not (statements := nodes["claim"].expressions()):
        raise ScenarioError("the file has no 'claim'", "Add one, such as 'claim: fee(red) > 30'.", line=1)
    groups = [] if "for all" not in nodes else [nodes["for all"]]
    domains: dict[str, Domain] = {}
    for group in groups[0].items() if groups and groups[0].is_list else groups:
        # Not by `pairs`, to which the variables `floor` and `floors` would be one key given twice.
        entries = zip(group.children[::2], group.children[1::2], strict=True)
        for written, node in entries if group.is_mapping else group.pairs():
            if (name := _variable(written)) in domains:
                raise written.error(f"the variable {name} is declared twice", "Keep one.")
            domains[name] = _domain(name, node)
    given = nodes["given"].expressions() if "given" in nodes else []
    return Claim(tuple(domains.values()), tuple(given), tuple(statements))
