"""Short positions for the rule tests: a small standard clinic, varied by keyword.

The standard clinic is one row behind an entrance on the west. From outside it takes 1 time to reach
the hub at A1, 2 to the treatment room at B1 and 3 to the supply room at C1. Its upkeep is $3.
"""

import json
from collections import Counter

import pytest

import clinic_solver
from clinic_solver.model.errors import ScenarioError

WARD = {"A1": "psychiatry hub", "B1": "treatment room", "C1": "supply room"}


class Played:
    """An accepted play. Quantities are attributes; the methods look at the table where play stopped."""

    def __init__(self, result):
        self.result = result
        self.position = result._outcome.position

    def __getattr__(self, name):
        return self.result.values[name]

    def at(self, place):
        crowd = next((who for where, who in self.position.people.items() if str(where) == place), {})
        return sorted(str(person) for person, n in crowd.items() for _ in range(n))

    def tile(self, space):
        return next((str(tile) for at, tile in self.position.clinic.tiles.items() if str(at) == space), None)

    def pile(self, name):
        return [str(piece) if piece else None for piece in self.position.piles.get(name, ())]

    def row(self, service):
        """A notepad row from its leftmost patient, by first word: a colour, `baby` or `obese`."""
        return [piece and piece.split()[0] for piece in self.pile(f"notepad {service}")]

    def by(self, rule, account="money"):
        """What one rule did to one account."""
        return sum(e.amount for e in self.result.ledger if (e.rule, e.account) == (rule, account))

    @property
    def cars(self):
        return [str(car) for car in self.position.cars]

    @property
    def play(self):
        return list(self.result.play)


class Tabletop:
    """Keywords are a scenario's keys, `_` for a space. `tiles` adds to the clinic; None removes."""

    def __init__(self, *expansions, **keys):
        self.keys = {"expansions": list(expansions), "clinic": WARD, "entrances": ["A1 west"], **keys}

    def but(self, *expansions, tiles=None, **keys):
        merged = self.keys | keys
        merged["expansions"] = [*merged["expansions"], *expansions]
        merged["clinic"] = {space: t for space, t in (merged["clinic"] | (tiles or {})).items() if t}
        merged["rules"] = self.keys.get("rules", {}) | keys.get("rules", {})
        return Tabletop(**merged)

    def new_game(self, **keys):
        return self.but(**{"step": "setup", "clinic": {}, "entrances": [], **keys})

    def load(self, *play, **keys):
        given = self.but(play=list(play), **keys).keys
        text = json.dumps({name.replace("_", " "): v for name, v in given.items() if v not in ([], {}, None)})
        return clinic_solver.load(text + "\n")

    def plays(self, *play, **keys):
        result = clinic_solver.check(self.load(*play, **keys))
        assert result.status == "legal", result.reasons
        return Played(result)

    def refuses(self, *play, **keys):
        """The id of the rule that is broken."""
        result = clinic_solver.check(self.load(*play, **keys))
        assert result.status == "illegal", (result.status, result.play)
        return result.violation.rule

    def cannot_read(self, *play, **keys):
        """The message for input that is an error."""
        with pytest.raises(ScenarioError) as caught:
            clinic_solver.check(self.load(*play, **keys))
        return str(caught.value)

    def best(self, *objectives, **keys):
        result = clinic_solver.solve(self.load(maximize=list(objectives), **keys))
        assert result.status == "optimal", (result.status, result.reasons)
        return Played(result)

    def bag(self, name, **keys):
        """How many of each piece a new game puts in a bag."""
        return Counter(map(str, self.new_game().load(**keys).position.piles[name]))
