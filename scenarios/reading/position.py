"""Reads what is on the table: clinic, people, cars, rows and bags."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from clinic_solver.model.base.notepad import pile_name, rows
from clinic_solver.model.base.setup import START_MONEY
from clinic_solver.model.declarations import kinds
from clinic_solver.model.declarations.points import Scene
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.state.board import Place, Space, Street
from clinic_solver.model.state.dealing import shuffled, unseen
from clinic_solver.model.state.pieces import Car, Person, Tile
from clinic_solver.model.state.position import STEPS, Clinic, Pieces, Position
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import key, plain

from .document import Node
from .game import listed
from .keys import ACTIONS, number

MOST_PEOPLE = 400
_GAPS = ("", ".", "empty", "none", "nobody")


class PositionReader:
    def __init__(self, names: Names, nodes: Mapping[str, Node], notes: list[str]) -> None:
        self.names = names
        self.rules = names.rules
        self.nodes = nodes
        self.notes = notes
        self.lines: dict[str, int] = {}
        self.indoors: dict[Place, list[Node]] = {}  # people listed after their room's tile

    def position(self) -> Position:
        step = (
            self._word(self.nodes["step"], (*STEPS, "administration"), "step")
            if "step" in self.nodes
            else "move"
        )
        step = "admin" if step == "administration" else step
        scene = Scene(self.rules)
        money = known(scene[START_MONEY] if step == "setup" else START_MONEY.start(scene))
        clinic = Clinic(self._tiles(), frozenset(self._entrances()))
        position = Position(
            round=number(self.nodes, "round", 1),
            step=step,
            money=number(self.nodes, "money", money),
            popularity=number(self.nodes, "popularity", 0),
            time=number(self.nodes, "time", 0),
            clinic=clinic,
            people=self._people(clinic),
            cars=tuple(sorted(self._cars(), key=str)),
            piles=self._rows(),
            tracks=self._tracks(),
            counters=self._counters(),
            done=tuple(self._word(item, ACTIONS, "action") for item in self._items("done")),
        )
        self._note_defaults(position)
        return replace(position, piles={**position.piles, **self.bags(position)})

    def _note_defaults(self, position: Position) -> None:
        taken: dict[str, object] = {
            "players": 1,
            "round": position.round,
            "step": position.step,
            "money": position.money,
        }
        if position.step == "actions":
            taken |= {"notepad": "empty", "university": "empty"}
        if left_out := [f"{name} {value}" for name, value in taken.items() if name not in self.nodes]:
            self.notes.append(f"Left out, and so taken as: {', '.join(left_out)}.")

    def _word(self, node: Node, words: tuple[str, ...], noun: str) -> str:
        with node.blame():
            return self.names.one_of(node.text(), words, noun)

    def _items(self, name: str) -> list[Node]:
        return listed(self.nodes[name]) if name in self.nodes else []

    def _pairs(self, name: str) -> list[tuple[Node, Node]]:
        return self.nodes[name].pairs() if name in self.nodes else []

    def _places(self, name: str) -> Iterator[tuple[Place, Node]]:
        seen: dict[Place, int] = {}
        for where, what in self._pairs(name):
            with where.blame():
                place = self.names.space(where.text()) if name == "clinic" else self.names.place(where.text())
            if place in seen:
                raise where.error(
                    f"{place} is given twice, on lines {seen[place]} and {where.line}", "Merge the two."
                )
            seen[place] = self.lines[f"{name} {place}"] = where.line
            yield place, what

    def _is_person(self, item: Node) -> bool:
        with suppress(ScenarioError):
            return not self.names.tile(item.text())  # asked first, since a refusal is slow to word
        with suppress(ScenarioError):
            return bool(self.names.people(item.text()))
        return False

    def _tiles(self) -> dict[Space, Tile]:
        tiles = {}
        for space, node in self._places("clinic"):
            assert isinstance(space, Space)
            self.indoors[space] = [item for item in listed(node) if self._is_person(item)]
            with node.blame():
                things = [item for item in listed(node) if item not in self.indoors[space]]
                counts = [self.names.split_count(item.text()) for item in things]
                parts = [self.names.tile(name) for count, name in counts for _ in range(count)]
            ground = [kind for kind in parts if kind.site is not kinds.Site.FITTING]
            if any(kind.site is kinds.Site.STREET for kind in parts):
                raise node.error(
                    "an entrance is on a street, not a space", f"Write 'entrances: [{space.on(0)} west]'."
                )
            if parts and len(ground) != 1:
                found = " and ".join(kind.name for kind in ground) or "only fittings"
                cause = f"{space} needs one tile, not {found}"
                raise node.error(
                    cause, f"Write 'treatment room, conveyor'; the space above is {space.above}."
                )
            if parts:
                tiles[space] = Tile(
                    ground[0].name, tuple(sorted(k.name for k in parts if k is not ground[0]))
                )
        return tiles

    def _entrances(self) -> list[Street]:
        roads: list[Street] = []
        for item in self._items("entrances"):
            with item.blame():
                road = self.names.street(item.text())
            if road in roads:
                raise item.error(f"the entrance at {road} is given twice", "A street takes one entrance.")
            roads.append(road)
            self.lines[f"clinic {road}"] = item.line
        return roads

    def _cars(self) -> Iterator[Car]:
        for item in listed(self.nodes["cars"], ",") if "cars" in self.nodes else ():
            with item.blame():
                text = plain(item.text()).lower()
                count, text = self.names.split_count(text) if text[:1].isdigit() else (1, text)
                parts = re.split(r" and | ?\+ ?", re.sub(r"^(cars? )?(at|in|on) ", "", text))
                spots = tuple(sorted(map(self.names.spot, parts), key=str))
            if len(spots) > 2:
                raise item.error(
                    "a car takes one spot, or two if it is wide", "Write 'C1 east' or 'C1 east and C1 south'."
                )
            self.lines |= {f"cars {spot}": item.line for spot in spots}
            yield from [Car(spots)] * count

    def _whole(self, node: Node, kind: str | None = None) -> tuple[Person, int]:
        with node.blame():
            person, count = self.names.people(node.text(), kind)
        if person.colour is None and self.rules.people[person.kind].coloured:
            raise node.error(
                f"the {person} needs a colour", f"Write 'white {person}', or yellow, orange or red."
            )
        return person, count

    def _with_service(self, node: Node, person: Person, place: Place, clinic: Clinic) -> Person:
        """A patient cube shows no service: in a module it is the module's."""
        if person.kind != "patient" or person.service:
            return person
        if not isinstance(place, Space):
            example = person._replace(service="psychiatry")
            raise node.error(f"the {person} in {place} needs a service", f"Write '{example}'.")
        room = self.rules.survey(clinic).rooms.get(place)
        if not (room and room.service):
            self.notes.append(f"The {person} at {place} has no service: taken as psychiatry.")
        return person._replace(service=room.service if room and room.service else "psychiatry")

    def _people(self, clinic: Clinic) -> dict[Place, dict[Person, int]]:
        people: dict[Place, dict[Person, int]] = {}
        given = {place: listed(node) for place, node in self._places("people")}
        for place in given | self.indoors:
            crowd: Counter[Person] = Counter()
            for item in (*given.get(place, ()), *self.indoors.get(place, ())):
                person, count = self._whole(item)
                crowd[self._with_service(item, person, place, clinic)] += count
            if +crowd:
                people[place] = dict(+crowd)
        if sum(sum(crowd.values()) for crowd in people.values()) > MOST_PEOPLE:
            raise (self.nodes.get("people") or self.nodes["clinic"]).error(
                f"more than {MOST_PEOPLE} people are listed", "No table has so many."
            )
        return people

    def _pieces(self, node: Node, kind: str, gaps: bool) -> Pieces:
        pieces: list[Person | None] = []
        for item in listed(node):
            if key(item.text()) in _GAPS:
                pieces += [None] if gaps else []
            else:
                person, count = self._whole(item, kind)
                pieces += [person._replace(service=None)] * count
            if len(pieces) > MOST_PEOPLE:
                raise node.error(f"more than {MOST_PEOPLE} pieces are listed", "No bag holds so many.")
        return tuple(pieces)

    def _pile(self, node: Node, pile: kinds.Pile) -> Pieces:
        return self._of_sort(node, self._pieces(node, pile.kind, pile.gaps), pile.kind, pile.also)

    def _of_sort(self, node: Node, pieces: Pieces, kind: str, also: tuple[str, ...] = ()) -> Pieces:
        model = self.rules.people[kind]
        for piece in filter(None, pieces):
            own = self.rules.people[piece.kind]
            if (own.role, own.doctor) != (model.role, model.doctor) and piece.kind not in also:
                raise node.error(f"a {piece} does not belong here", f"List {kind}s.")
        return pieces

    def _rows(self) -> dict[str, Pieces]:
        piles = {}
        for name, node in self._pairs("notepad"):
            service = self._word(name, tuple(rows(self.rules)), "open service")
            piles[pile_name(service)] = self._of_sort(
                node, self._pieces(node, "patient", gaps=True), "patient"
            )
        for pile in self.rules.all(kinds.Pile):
            if not pile.contents and pile.name in self.nodes:
                piles[pile.name] = self._pile(self.nodes[pile.name], pile)
        return {name: pieces for name, pieces in piles.items() if any(pieces)}

    def _counted(self, node: Node, bag: kinds.Pile) -> Pieces:
        """A bag given as `{white: 3, red: 1}`, or as a list."""
        if not node.is_mapping:
            return self._pile(node, bag)
        return tuple(
            piece for name, n in node.pairs() for piece in self._pile(name, bag)[:1] * n.integer(0, 99)
        )

    def bags(self, position: Position) -> dict[str, Pieces]:
        bags = {pile.name: pile for pile in self.rules.all(kinds.Pile) if pile.contents}
        dealt = self.nodes["deal"].fields(bags) if "deal" in self.nodes else {}
        filled = {}
        for name, bag in bags.items():
            top = self._pile(dealt[name], bag) if name in dealt else ()
            if bag.key and bag.key in self.nodes:
                rest = Counter(filter(None, self._counted(self.nodes[bag.key], bag))) - Counter(
                    filter(None, top)
                )
            else:
                rest = Counter() if name in dealt else unseen(self.rules, bag, position)
            filled[name] = (*top, *shuffled(rest, name, self.rules.game.seed))
        return {name: pieces for name, pieces in filled.items() if pieces}

    def _tracks(self) -> dict[str, tuple[str, ...]]:
        tracks = {}
        for track in self.rules.all(kinds.Track):
            words = tuple(track.words(self.rules))
            if track.name in self.nodes and track.by_round and self.nodes[track.name].is_mapping:
                slots = {
                    n.round(1, 12): self._word(word, words, "name") for n, word in self._pairs(track.name)
                }
                tracks[track.name] = tuple(slots.get(n + 1, "") for n in range(max(slots, default=0)))
            else:
                tracks[track.name] = tuple(
                    self._word(item, words, "name") for item in self._items(track.name)
                )
        return {name: words for name, words in tracks.items() if any(words)}

    def _counters(self) -> dict[str, int]:
        names = [counter.name for counter in self.rules.all(kinds.Counter)]
        given = self.nodes["so far"].fields(names) if "so far" in self.nodes else {}
        return {name: count for name, node in given.items() if (count := node.integer(0, 9999))}
