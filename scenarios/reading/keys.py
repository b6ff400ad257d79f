"""The keys of a scenario file. The readers, the schema and a saved answer all go by this table."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from clinic_solver.model.base import BASE
from clinic_solver.model.base.actions import NAMES
from clinic_solver.model.base.scoring import TIME_TRACK
from clinic_solver.model.box import FLOORS, MOST, by_floor, is_loss, known_rules, settable
from clinic_solver.model.catalogue import bundled, expansions
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Pile, Track
from clinic_solver.model.declarations.procedures import Goal
from clinic_solver.model.declarations.sources import Reading, Rule, Setting
from clinic_solver.model.state.position import STEPS

from .document import Node
from .shapes import EXPRESSIONS, TEXT, TEXTS, Shape, each, either, offering, one_of, some, whole

FORMAT = 1
MOST_PLAYERS = 4
ACTIONS = (*NAMES, "pass")
Part: TypeAlias = Literal["game", "table", "position", "play", "search", "layout", "claim", "ruling"]


@dataclass(frozen=True)
class Key:
    part: Part
    text: str
    shape: Shape | Callable[[], Shape] = field(default_factory=dict)  # a function, if it needs the catalogue

    def schema(self) -> Shape:
        return self.shape() if callable(self.shape) else self.shape


def all_goals() -> dict[str, tuple[Goal, Expansion]]:
    return {goal.id: (goal, page) for page in expansions() for goal in page.all(Goal)}


def _setting(rule: Rule, listed: bool) -> Shape:
    if isinstance(rule, Reading):
        return {**one_of([*rule.options, *"abc"[: len(rule.options)]]), "default": rule.default}
    if rule is TIME_TRACK:
        return {"type": "array", "items": whole(1, MOST), "minItems": 1}
    least, most = (rule.least, rule.most) if isinstance(rule, Setting) else (0, MOST)
    number = whole(-most if is_loss(rule) else least, most)
    shape = {**number, "type": ["integer", "array"], "maxItems": FLOORS} if listed else number
    return {**shape, "default": rule.default} if isinstance(rule, Setting) else shape


def _settings() -> Shape:
    listed = by_floor()
    settings = {
        rule.id: {"description": rule.text, **_setting(rule, rule.id in listed)}
        for rule in filter(settable, known_rules().values())
    }
    return {"type": ["object", "null"], "properties": settings, "additionalProperties": False}


_SPACES = {"propertyNames": {"pattern": r"^[A-Da-d][1-3](\.[0-9])?$"}}
_BY_ROUND = either(whole(0), each(whole(0)))
KEYS = {
    "format": Key("game", "The version of the file format: 1.", whole(1, FORMAT)),
    "title": Key("game", "Any text.", TEXT),
    "players": Key("game", "1 to 4. Sets the stock and the open services.", whole(1, MOST_PLAYERS)),
    "board": Key("game", "4x3 or 3x3.", offering(["4x3", "3x3"])),
    "expansions": Key(
        "game", "The expansions that are on.", lambda: some(offering(p.name for p in bundled()))
    ),
    "specials": Key("game", "The types of special module in this game.", TEXTS),
    "rules": Key("game", "Your own values and readings, by setting.", _settings),
    "card": Key("game", "The Urban Design card."),
    "goal": Key("game", "The solitaire goal.", lambda: offering(all_goals())),
    "rivals": Key("game", "The few numbers that rules read from other players.", {"type": "object"}),
    "seed": Key("game", "Shuffles the bags.", whole()),
    "draws": Key("game", "'typed' if the play says what each draw brings.", one_of(["seeded", "typed"])),
    "seats": Key("table", "A whole table: each player's clinic by name, in turn order.", {"type": "object"}),
    "engine": Key("table", "The seats that 'clinic play' plays for you.", TEXTS),
    "sold": Key("table", "The hubs and special modules that the table has bought this round.", TEXTS),
    "round": Key("position", "The round in which play resumes.", whole(1, 99)),
    "step": Key("position", "The step at which play resumes.", one_of(STEPS)),
    "done": Key("position", "This round's actions so far.", some(one_of(ACTIONS))),
    "money": Key("position", "Savings.", whole(0, 9999)),
    "popularity": Key("position", "Popularity so far.", whole(-9999, 9999)),
    "time": Key("position", "Time spent so far.", whole(0, 9999)),
    "clinic": Key("position", "For each space, its tile and then its fittings.", each(TEXTS) | _SPACES),
    "entrances": Key("position", "The streets with an entrance.", TEXTS),
    "people": Key("position", "For each place, who is there.", each(TEXTS)),
    "cars": Key("position", "Where cars are parked.", TEXTS),
    "notepad": Key("position", "For each service, its row from the left.", each(TEXTS)),
    "so far": Key("position", "Counters that rules and goals keep.", each(whole(0))),
    "deal": Key("position", "For each bag, its pieces from the top.", each(TEXTS)),
    "play": Key("play", "One sentence for each decision."),
    "expect": Key("play", "What the answer should be."),
    "require": Key("search", "Conditions that a search must meet.", EXPRESSIONS),
    "maximize": Key("search", "What a search makes largest, in order of priority.", EXPRESSIONS),
    "minimize": Key("search", "What a search makes smallest, in order of priority.", EXPRESSIONS),
    "until": Key(
        "search", "The last round that a search covers, or 'end'.", either(whole(1), one_of(["end"]))
    ),
    "budget": Key("layout", "The most to spend on building: by round, or in all.", _BY_ROUND),
    "build actions": Key("layout", "The most Build actions: by round, or one number for each.", _BY_ROUND),
    "pin": Key("layout", "For each place, what a layout must have there.", each(TEXTS)),
    "forbid": Key("layout", "Places where a layout adds nothing, or for each place what it does not add."),
    "dealt cards": Key("layout", "Several Urban Design cards to rank, by name."),
    "ruling": Key(
        "ruling", "Makes the scenario a ruling: its answer, its rules, and other readings' results."
    ),
    "for all": Key("claim", "The variables of a claim."),
    "given": Key("claim", "What a claim takes for granted.", EXPRESSIONS),
    "claim": Key("claim", "What should always hold.", EXPRESSIONS),
}


def keys_of(*parts: Part) -> list[str]:
    return [name for name, found in KEYS.items() if found.part in parts]


def declared_keys(page: Expansion) -> dict[str, Key]:
    """The keys that an expansion's piles and tracks bring."""
    piles = {pile.key or pile.name: pile.rule for pile in page.all(Pile) if pile.key or not pile.contents}
    tracks = {track.name: track.rule for track in page.all(Track)}
    return {name: Key("position", rule.text) for name, rule in (piles | tracks).items()}


def all_keys() -> dict[str, Key]:
    return KEYS | {
        name: found for page in (BASE, *expansions()) for name, found in declared_keys(page).items()
    }


def number(nodes: Mapping[str, Node], name: str, default: int) -> int:
    """The whole number under a key, within the limits that the table gives it."""
    limits = KEYS[name].schema()
    read = Node.round if name == "round" else Node.integer
    return read(nodes[name], limits.get("minimum"), limits.get("maximum")) if name in nodes else default
