"""Reads a whole table: `seats`, with `engine` and `sold`. Also `draws`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

from clinic_solver.model.declarations import kinds
from clinic_solver.model.declarations.sharing import Own
from clinic_solver.model.expressions.language import Expression
from clinic_solver.model.referee.record import by_seat
from clinic_solver.model.state.pieces import Person
from clinic_solver.model.state.position import OUTSIDE, Position
from clinic_solver.model.text.names import Names
from clinic_solver.model.text.words import counted, key, plain
from clinic_solver.scenarios.scenario import Seat

from .card import read_card
from .document import Node
from .game import listed
from .keys import MOST_PLAYERS, all_keys
from .position import PositionReader

LONGEST_NAME = 30
OWN_KEYS = ("money", "popularity", "time", "clinic", "entrances", "people", "cars", "so far", "done")


def typed_draws(names: Names, nodes: Mapping[str, Node]) -> bool:
    if "draws" not in nodes:
        return False
    with nodes["draws"].blame():
        return names.one_of(nodes["draws"].text(), ("typed", "seeded"), "way to draw") == "typed"


def _entries(node: Node) -> list[tuple[Node, Node]]:
    """`seats: [Ann, Ben]` names the seats and says no more."""
    if not node.is_mapping:
        pairs = (part for name in listed(node) for part in (name, replace(name, kind="bare", scalar="")))
        node = replace(node, kind="mapping", children=tuple(pairs))
    return node.pairs()


def seat_names(node: Node) -> list[str]:
    return [plain(name.text()) for name, _ in _entries(node)]


def with_players(nodes: dict[str, Node]) -> dict[str, Node]:
    """Sets `players` to the number of seats, and refuses the keys that do not go with them, or without."""
    if "seats" not in nodes:
        for name in sorted({"engine", "sold"} & set(nodes)):
            raise nodes[name].error(f"'{name}' belongs to a whole table", "List the players under 'seats'.")
        return nodes
    count = len(_entries(nodes["seats"]))
    if not 1 <= count <= MOST_PLAYERS:
        raise nodes["seats"].error(f"the table has {count} seats", f"List 1 to {MOST_PLAYERS}.")
    if "players" in nodes and nodes["players"].integer() != count:
        raise nodes["players"].error(f"'seats' lists {counted(count, 'player')}", "Leave out 'players'.")
    if "rivals" in nodes:
        raise nodes["rivals"].error("at a whole table the rivals are the other seats", "Leave out 'rivals'.")
    nodes.setdefault("players", Node(nodes["seats"].file, nodes["seats"].line, "bare", str(count)))
    return nodes


def _name(node: Node) -> str:
    name = plain(node.text())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()) or {":", ";"} & set(name):
        raise node.error(
            "this is no name for a seat", f"Use up to {LONGEST_NAME} characters, with no : or ;."
        )
    if key(name).split()[:1] in (["round"], ["action"], []):
        raise node.error(f"'{name}' would be read as part of the play", "Give the seat another name.")
    return name


def _own_nodes(names: Names, node: Node) -> dict[str, Node]:
    piles = {pile.name for pile in names.rules.all(kinds.Pile)}
    own = [name for found in names.rules.all(Own) for name in found.names if name in piles]
    allowed = [*OWN_KEYS, *own, "card", "expect"]
    for name, _ in node.pairs():
        if key(name.text()) in set(map(key, all_keys())) - set(map(key, allowed)):
            raise name.error(f"'{name.text()}' is the whole table's", "Move it to the top of the file.")
    return {name: value for name, value in node.fields(allowed).items() if not value.is_empty}


def read_seats(top: PositionReader, expectations: Callable[[Node], list[Expression]]) -> dict[str, Seat]:
    """A clinic's key at the top of the file holds for each seat that does not give its own."""
    if "seats" not in top.nodes:
        return {}
    names, seats, noted = top.names, dict[str, Seat](), dict[str, list[str]]()
    for label, node in _entries(top.nodes["seats"]):
        name, own, notes = _name(label), _own_nodes(names, node), list[str]()
        reader = PositionReader(names, {**top.nodes, **own}, notes)
        position, card = reader.position(), None
        if "card" in own:
            with own["card"].blame():
                if not names.rules.all(kinds.Target):
                    raise names.off("a card", next(p for p in names.switched_off() if p.all(kinds.Target)))
            card = read_card(own["card"], names.rules.game.board, notes)
        first = next(iter(seats.values()), None)
        if first and len(first.position.done) != len(position.done):
            raise label.error("the seats have not taken as many actions", "List as many under each 'done'.")
        seats[name] = Seat(position, card, tuple(expectations(own["expect"])) if "expect" in own else (), own)
        noted[name] = notes
        lines = {part: value.line for part, value in own.items()} | reader.lines
        top.lines |= {f"{name} {part}": line for part, line in lines.items()}
    top.notes += by_seat(noted)
    for item in listed(top.nodes["engine"]) if "engine" in top.nodes else ():
        with item.blame():
            name = names.one_of(item.text(), seats, "seat")
        seats[name] = replace(seats[name], engine=True)
    return _sharing(top, seats)


def _sharing(top: PositionReader, seats: dict[str, Seat]) -> dict[str, Seat]:
    """The bags lack what stands in any clinic, and the boards' counters are the same for all."""
    positions = [seat.position for seat in seats.values()]
    everyone: Counter[Person] = Counter()
    for crowd in (crowd for position in positions for crowd in position.people.values()):
        everyone.update(crowd)
    filled = {pile.name for pile in top.rules.all(kinds.Pile) if pile.contents}
    bags = top.bags(replace(positions[0], people={OUTSIDE: everyone}))
    boards = [counter.name for counter in top.rules.all(kinds.Counter) if counter.on_boards]
    counts = {name: n for name in boards if (n := max(p.counters.get(name, 0) for p in positions))}

    def shared(position: Position) -> Position:
        rows = {name: pile for name, pile in position.piles.items() if name not in filled}
        return replace(position, piles=rows | bags, counters={**position.counters, **counts})

    return {name: replace(seat, position=shared(seat.position)) for name, seat in seats.items()}


def read_sold(names: Names, nodes: Mapping[str, Node]) -> tuple[str, ...]:
    scarce = [name for name, kind in names.rules.tiles.items() if kind.once_a_round]
    sold = []
    for item in listed(nodes["sold"]) if "sold" in nodes else ():
        with item.blame():
            sold.append(names.one_of(names.tile(item.text()).name, scarce, "hub or special module"))
    return tuple(sold)
