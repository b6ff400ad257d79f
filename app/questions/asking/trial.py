"""Small clinics on which the referee is asked one thing, under the user's box and expansions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from clinic_solver.model.base import BASE
from clinic_solver.model.catalogue import all_rules, expansions
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Rule, Setting
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.pieces import Person, Tile
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS, Clinic, Game, Position
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.words import counted

from ..readings import Readings
from .grammar import Form, Mention, Question
from .vocabulary import Vocabulary

HERE = Space(1, 1)
_HUB, _SUPPLIES = Space(0, 1), (Space(1, 0), Space(1, 2))
_STAND_INS = {"hub": "psychiatry hub", "room": "treatment room", "module": "treatment room"}
_STAND_INS |= {"special": "operating room"}


@dataclass(frozen=True)
class Reply:
    text: str
    rules: Sequence[str]
    holds: bool | None = None
    number: int | None = None


def spoken(piece: object) -> str:
    names = {"ceo": "CEO", "icu": "ICU", "parking": "parking tile", "psychiatry hub": "hub"}
    names |= {
        name: f"{name} module" for name in ("finance", "radiology", "resuscitation", "outpatient services")
    }
    name = str(piece._replace(service=None) if isinstance(piece, Person) else piece)
    return names.get(name, name)


def a(piece: object, count: int | None = None) -> str:
    name = spoken(piece)
    return f"{'an' if name[0] in 'aeiouI' else 'a'} {name}" if count in (None, 1) else counted(count, name)


def listing(items: Iterable[str], joint: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {joint} {last}" if first else last


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


@lru_cache(maxsize=1)
def _declared(_: tuple[Expansion, ...]) -> tuple[dict[str, Rule], dict[str, Setting]]:
    known = all_rules()
    return known, {id: rule for id, rule in known.items() if isinstance(rule, Setting)}


class Trial:
    def __init__(
        self, question: Question, words: Vocabulary, pages: Sequence[Expansion], box: Readings
    ) -> None:
        self.question, self.words, self.pages, self.box = question, words, tuple(pages), box
        self.known, self.settings = _declared(expansions())

    @cached_property
    def rules(self) -> Rules:
        return self.with_players(self.question.players if self.question.players in (1, 2, 3, 4) else 4)

    def with_players(self, players: int) -> Rules:
        return Rules(Game(self.pages, players, settings=self.box), BASE)

    def cited(self) -> list[str]:
        """The rules consulted since the last call."""
        if "rules" not in vars(self):  # most written answers need no referee, which is slow to set up
            return []
        used = list(self.rules.used)
        self.rules.used.clear()
        return used

    def name(self, mention: Mention) -> str:
        return _STAND_INS.get(mention.term) or self.words.names[mention.term]

    def called(self, mention: Mention) -> str:
        general = {"module": "module", "special": "special module"}
        return general.get(mention.term) or self.name(mention)

    def tile(self, mention: Mention) -> TileKind:
        return self.rules.tiles[self.name(mention)]

    def person(self, mention: Mention) -> Person:
        kind = self.rules.people[self.name(mention)]
        return Person(kind.name, mention.colour if kind.coloured else None)

    def of_class(self, slot: str) -> list[Mention]:
        return [mention for mention in self.question.mentions if slot in self.words.classes[mention.term]]

    def waits(self, person: Person) -> str:
        """Where this person is before they come in."""
        sick = self.rules.people[person.kind].role == "patient"
        own = (zone.name for zone in self.rules.zones.values() if zone.holds == (person.kind,) and sick)
        return next(own, PRE_ADMISSIONS if person.kind in ("patient", "obese patient") else OUTSIDE)

    def clinic(self, kind: TileKind, people: Iterable[Person] = (), floor: int = 0) -> Clinic:
        """The tile at HERE with all that it needs to work, for these people. A fitting brings its host."""
        kinds = {person.kind for person in people}
        name, fittings = kind.name, [kind.name] * (kind.site is Site.FITTING)
        if fittings:
            name = _STAND_INS["hub"] if kind.hosts == ("hub",) else "treatment room"
        if name == "operating room" and "pop star" in self.rules.people and "surgeon" not in kinds:
            fittings.append("reserved")
        if name == "treatment room" and self.question.named("bed") and not fittings:
            fittings.append("bed")
        service = kind.needs.service or ("bariatric" if "obese patient" in kinds else "psychiatry")
        tiles = {space.on(floor): Tile("supply room") for space in _SUPPLIES}
        if not self.rules.tiles[name].service:
            tiles[_HUB.on(floor)] = Tile(f"{service} hub")
        return Clinic({**tiles, HERE.on(floor): Tile(name, tuple(sorted(fittings)))})

    def survey(self, kind: TileKind, people: Iterable[Person] = ()) -> Survey:
        return self.rules.survey(self.clinic(kind, people))

    def seated(self, survey: Survey, person: Person) -> Person:
        """A patient is of the service of the room that they are asked about."""
        sick = person.kind in ("patient", "obese patient")
        return person._replace(service=survey.rooms[HERE].service or "psychiatry") if sick else person

    def table(
        self,
        clinic: Clinic | None = None,
        people: Mapping[Place, Mapping[Person, int]] | None = None,
        time: int = 0,
    ) -> Table:
        return Table(self.rules, Position(clinic=clinic or Clinic(), people=people or {}, time=time))


def summed(trial: Trial, named: Sequence[Mention], one: Callable[[Mention], Reply | None]) -> Reply | None:
    """'A red doctor and two nurses' is a sum. There is none if a part has no single number."""
    present = sorted((m for m in named if m.count != 0), key=lambda m: m.count or 0)
    coloured = {m.term for m in present if m.colour is not None}
    # A piece that is named again, with no colour or count, is the same piece.
    parts = list(
        {(m.term, m.colour): m for m in present if m.colour is not None or m.term not in coloured}.values()
    )
    if len(parts) < 2:
        return one(parts[0]) if parts else None
    replies = [reply for part in parts if (reply := one(part)) and reply.number is not None]
    if len(replies) < len(parts) or trial.question.form is not Form.AMOUNT:
        return None
    total, text = sum(reply.number or 0 for reply in replies), " ".join(reply.text for reply in replies)
    return Reply(f"{text} That is {total} in all.", [id for r in replies for id in r.rules], True, total)
