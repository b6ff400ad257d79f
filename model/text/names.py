"""Reads the names of pieces and places in one game."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from clinic_solver.model.catalogue import expansions, lacking
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Mark, PersonKind, Service, TileKind, Zone
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.state.board import SIDES, Place, Space, Spot, Street, street
from clinic_solver.model.state.pieces import COLOURS, Person

from .words import NUMBERS, key, plain, suggest

MOST_PIECES = 99
_NUMBERS = {"a": 1, "an": 1, "the": 1, "double": 2, **NUMBERS}
_SPACE = re.compile(r"([a-z]) ?([0-9]{1,2})(?:\.([0-9]{1,2}))?")
_FILLER = re.compile(r"^(?:an?|the) |\bservice (?=hub)| (?:module|tile)$")


def _index(kinds: Iterable[TileKind | PersonKind | Zone]) -> dict[str, str]:
    return {key(name): kind.name for kind in kinds for name in (*kind.aliases, kind.name)}


class Names:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._tiles = _index(rules.tiles.values())
        self._people = _index(rules.people.values())
        self._zones = _index(rules.zones.values())
        self._adjectives: dict[str, tuple[str, object]] = {
            **{colour: ("colour", index) for index, colour in enumerate(COLOURS)},
            **{key(service.name): ("service", service.name) for service in rules.all(Service)},
            **{key(mark.name): ("mark", mark.name) for mark in rules.all(Mark)},
        }

    def switched_off(self) -> list[Expansion]:
        return [page for page in expansions() if page not in self.rules.pages]

    def with_page(self, page: Expansion) -> Names:
        game = self.rules.game
        return Names(Rules(replace(game, expansions=(*game.expansions, page)), self.rules.pages[0]))

    def off(self, what: str, page: Expansion) -> ScenarioError:
        return ScenarioError(
            f"{what} belongs to {page.title}, which is off", f"Add '{page.name}' to expansions."
        )

    def _unknown(self, text: str, keys: Iterable[str], sort: type, known: Iterable[str]) -> ScenarioError:
        wanted = set(keys)
        for page in self.switched_off():
            if wanted & set(_index(page.all(sort))):
                return self.off(f"'{plain(text)}'", page)
        noun = {TileKind: "component", PersonKind: "person", Zone: "place"}[sort]
        return lacking(text) or ScenarioError(f"unknown {noun} '{plain(text)[:80]}'", suggest(text, known))

    def one_of(self, text: str, words: Iterable[str], noun: str) -> str:
        known = {key(word): word for word in words}
        if key(text) not in known:
            raise ScenarioError(f"unknown {noun} '{plain(text)[:80]}'", suggest(text, known.values()))
        return known[key(text)]

    def tile(self, text: str) -> TileKind:
        name = _FILLER.sub("", key(text))
        if name not in self._tiles:
            raise self._unknown(text, [name], TileKind, self.rules.tiles)
        return self.rules.tiles[self._tiles[name]]

    def split_count(self, text: str) -> tuple[int, str]:
        first, _, rest = plain(text).partition(" ")
        if digits := re.fullmatch(r"([0-9]{1,9})[x\u00d7]?", first.lower()):
            if not 0 <= int(digits[1]) <= MOST_PIECES:
                raise ScenarioError(f"{digits[1]} pieces are too many", f"A count goes up to {MOST_PIECES}.")
            return int(digits[1]), rest
        return (_NUMBERS[first.lower()], rest) if first.lower() in _NUMBERS and rest else (1, text)

    def people(self, text: str, kind: str | None = None) -> tuple[Person, int]:
        """Reads '2 yellow psychiatry patients'. Adjectives alone mean a piece of the given kind."""
        count, rest = self.split_count(text)
        words = key(rest).split()
        if " ".join(noun := [word for word in words if word not in self._adjectives]) in self._people:
            words = [word for word in words if word in self._adjectives] + noun  # 'obese psychiatry patient'
        cut = next((i for i in range(len(words)) if " ".join(words[i:]) in self._people), len(words))
        name = self._people.get(" ".join(words[cut:]), kind)
        if name is None or (cut == len(words) and not (words and set(words) <= set(self._adjectives))):
            bare = " ".join(word for word in words if word not in self._adjectives) or text
            raise self._unknown(
                bare, (" ".join(words[i:]) for i in range(len(words))), PersonKind, self.rules.people
            )
        fields: dict[str, object] = {}
        for word in words[:cut]:
            if word not in self._adjectives:
                raise self._unknown_adjective(word, words)
            field, value = self._adjectives[word]
            if fields.setdefault(field, value) != value:
                raise ScenarioError(
                    f"'{plain(text)}' has more than one {field}", "List each piece by itself."
                )
        found = self.rules.people[name]
        if ("colour" in fields and not found.coloured) or ("service" in fields and found.role != "patient"):
            raise ScenarioError(f"'{plain(text)}' does not describe a {name}", f"Write just '{name}'.")
        return Person(name, **fields), count  # type: ignore[arg-type]

    def _unknown_adjective(self, word: str, words: list[str]) -> ScenarioError:
        error = self._unknown(
            " ".join(words), (" ".join(words[i:]) for i in range(len(words))), PersonKind, ()
        )
        if error.suggestion:
            return error
        return ScenarioError(f"unknown word '{word[:80]}' for a person", suggest(word, self._adjectives))

    def space(self, text: str) -> Space:
        board = self.rules.game.board
        corner = Space(board.columns - 1, board.rows - 1)
        hint = f"Spaces run from A1 to {corner}, with the floor after a dot: B2.1."
        if not (found := _SPACE.fullmatch(plain(text).casefold())):
            raise ScenarioError(f"'{plain(text)[:80]}' is not a space", hint)
        space = Space(ord(found[1]) - ord("a"), int(found[2]) - 1, int(found[3] or 0))
        if not board.holds(space):
            raise ScenarioError(f"{plain(text).upper()} is off the {board} board", hint)
        return space

    def street(self, text: str) -> Street:
        where, _, side = plain(text).rpartition(" ")
        if not where:
            raise ScenarioError(
                f"'{plain(text)[:80]}' is not a street", "Name a space and a side, such as A1 west."
            )
        space = self.space(where)
        if space.floor:
            raise ScenarioError(f"{space} is not on the ground, so it has no street", f"Use {space.on(0)}.")
        return street(space, self.one_of(side, SIDES, "side"))

    def spot(self, text: str) -> Spot:
        return (
            self.space(text)
            if " " not in plain(text) or _SPACE.fullmatch(plain(text).casefold())
            else self.street(text)
        )

    def place(self, text: str) -> Place:
        name = key(text) if key(text) in self._zones else key(text).removeprefix("the ")
        if name in self._zones:
            return self._zones[name]
        if _SPACE.fullmatch(plain(text).casefold()):
            return self.space(text)
        raise self._unknown(text, [name], Zone, [*self.rules.zones, "a space such as B2"])
