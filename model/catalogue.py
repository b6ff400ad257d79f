"""Every expansion that can be switched on, and the rules of a game that uses some of them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from . import expansions as _bundled
from .base import BASE
from .declarations.expansion import Expansion
from .declarations.rules import Rules
from .declarations.sources import Rule
from .errors import ScenarioError
from .state.position import Game
from .text.words import key, plain, suggest

ENTRY_POINTS = "clinic_solver.expansions"
# Published modules whose rules we do not have.
LACKING = (
    *("zombies", "blood transfusion", "gift shop", "temp agency", "ghosts", "helicopters", "wheelchairs"),
    *("basement", "Covid-19", "Covid", "Biohazard", "smokers", "fire trucks", "public toilets", "poops"),
    *(
        "air conditioners",
        "air conditioning",
        "gifts",
        "zombie",
        *(f"{n} Extension" for n in ("3rd", "4th", "5th", "6th")),
    ),
)
_registered: list[Expansion] = []


@cache
def bundled() -> tuple[Expansion, ...]:
    modules = (
        import_module(f"{_bundled.__name__}.{found.name}") for found in iter_modules(_bundled.__path__)
    )
    return tuple(module.page for module in modules)


def expansions() -> tuple[Expansion, ...]:
    return (*bundled(), *_registered)


def outside_pages(rules: Rules) -> list[Expansion]:
    """The expansions of a game that do not come with the package, so that no solver has met them."""
    return [page for page in rules.pages[1:] if page not in bundled()]


def register(page: Expansion) -> None:
    """Makes an expansion from outside the package available by its name."""
    if page not in expansions():
        if any(key(other.name) == key(page.name) for other in expansions()):
            raise ValueError(f"an expansion called {page.title} already exists")
        _registered.append(page)


def unregister(page: Expansion) -> None:
    _registered.remove(page)


def _load_plugins() -> None:
    from importlib.metadata import entry_points  # slow, so only once a name is not found

    for entry in entry_points(group=ENTRY_POINTS):
        register(entry.load())


def _named(name: str) -> Expansion | None:
    wanted = key(name).removeprefix("the ")
    pages = expansions()
    return next(
        (p for p in pages if wanted in (key(n).removeprefix("the ") for n in (p.title, *p.aliases))), None
    )


def lacking(text: str) -> ScenarioError | None:
    """The refusal for a name that we do not know, if it speaks of a module whose rules we lack."""
    words = f" {key(text[:200].replace('.', ' '))} "
    for name in LACKING:
        if f" {key(name)} " in words or f" {key(name).replace(' ', '')} " in words:
            cause = f"'{name}' is part of the published game, but we do not have its rules"
            return ScenarioError(
                cause, "Leave it out, or add it as an expansion of your own (docs/extending.md)."
            )
    return None


def find_expansion(name: str) -> Expansion:
    if not _named(name):
        _load_plugins()
    if page := _named(name):
        return page
    raise lacking(name) or ScenarioError(
        f"unknown expansion '{plain(name)[:80]}'", suggest(name, (p.name for p in expansions()))
    )


def banned_pair(pages: Iterable[Expansion]) -> tuple[Expansion, Expansion] | None:
    chosen = list(pages)
    return next(((one, other) for one in chosen for other in chosen if other.name in one.bans), None)


def rules_for(game: Game) -> Rules:
    if pair := banned_pair(game.expansions):
        cause = f"{pair[0].title} cannot be combined with {pair[1].title} ({pair[0].box}, {pair[0].title})"
        raise ScenarioError(cause, "Leave one of them out.")
    return Rules(game, BASE)


def all_rules() -> dict[str, Rule]:
    """Every rule, setting and reading by its id, whether or not its expansion is on."""
    return {rule.id: rule for page in (BASE, *expansions()) for rule in page.all(Rule)}
