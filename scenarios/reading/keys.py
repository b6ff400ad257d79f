"""The keys of a scenario file, each with a line that says what it is."""

from __future__ import annotations

from clinic_solver.model.base import BASE
from clinic_solver.model.catalogue import expansions
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Pile, Track

from . import claim_keys, game_keys, layout_keys, ruling_keys

FORMAT = 1
COMMON = {
    "format": "The version of the file format: 1.",
    "title": "Any text.",
    "players": "1 to 4. Sets stock and services; the file describes one player's clinic.",
    "board": "4x3 or 3x3.",
    "expansions": "The expansions that are on.",
    "specials": "The types of special module in this game.",
    "rules": "Your own values and readings, by setting.",
    "round": "The round in which play resumes.",
    "step": "Where play resumes: setup, actions, move, business, admin or end.",
    "done": "This round's actions so far.",
    "money": "Savings.",
    "popularity": "Popularity so far.",
    "time": "Time spent so far.",
    "clinic": "For each space, its tile and then its fittings.",
    "entrances": "The streets with an entrance.",
    "people": "For each place, who is there.",
    "cars": "Where cars are parked.",
    "notepad": "For each service, its row from the left.",
    "card": "The Urban Design card.",
    "goal": "The solitaire goal.",
    "so far": "Counters that rules and goals keep.",
    "rivals": "The few numbers that rules read from other players.",
    "seed": "Shuffles the bags.",
    "deal": "For each bag, its pieces from the top.",
    "play": "One sentence for each decision.",
    "expect": "What the answer should be.",
    "require": "Conditions that a search must meet.",
    "maximize": "What a search makes largest, in order of priority.",
    "minimize": "What a search makes smallest, in order of priority.",
    "until": "The last round that a search covers, or 'end'.",
}


def declared_keys(page: Expansion) -> dict[str, str]:
    """The keys that an expansion's piles and tracks bring."""
    piles = {
        pile.key or pile.name: pile.rule.text for pile in page.all(Pile) if pile.key or not pile.contents
    }
    return piles | {track.name: track.rule.text for track in page.all(Track)}


def all_keys() -> dict[str, str]:
    declared = {name: text for page in (BASE, *expansions()) for name, text in declared_keys(page).items()}
    return COMMON | declared | layout_keys.KEYS | game_keys.KEYS | ruling_keys.KEYS | claim_keys.KEYS
