"""The games that `training.py` learns from."""

import gc
from dataclasses import replace
from random import Random
from statistics import mean
from typing import NamedTuple

import numpy as np
import yaml

import clinic_solver
from clinic_solver.model.base import BASE
from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.base.bags import DOCTORS, PATIENTS
from clinic_solver.model.catalogue import banned_pair, bundled, rules_for
from clinic_solver.model.declarations.kinds import PersonKind, TileKind
from clinic_solver.model.declarations.sources import Setting
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.language import parse
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.state.position import Game
from clinic_solver.scenarios.library import bundled as library
from clinic_solver.scenarios.random_games import random_position
from clinic_solver.solvers.game.problem import problem_for
from clinic_solver.solvers.game.search.beam import Beam
from clinic_solver.solvers.game.search.context import Context
from clinic_solver.solvers.game.search.nodes import Node, owed, returned
from clinic_solver.solvers.game.search.penalties import Penalties, Pressure
from clinic_solver.solvers.game.search.rounds import take_stock
from clinic_solver.solvers.game.value.features import general_names, vocabulary
from clinic_solver.solvers.game.value.network import Network, intrudes

WIDTH = 3
# For each set of rules, which share what is known of its clinics: games from set-up, and from midway.
DEALS = {"base game": (1, 5), "cards": (3, 0), "others": (3, 1)}
BAGS = (PATIENTS.name, DOCTORS.name)
TRUST = 0.85  # lambda: in what happened next, against what was guessed
CARDS = 0.33  # the share of games in which a card must be met
MISSED, MISSED_EACH = 12, 5  # points off for a card that was not, and for each of its empty spaces
FIRST_SEED = 1000  # the benchmarks' deals come before it
WHIMS = (
    "laboratory",
    "treatment room",
    "treatment room",
    "operating room",
    "entrance",
    "garden",
    "cardiology hub",
)
HARD = {"the virus": 5, "events": 3, "morgue": 2, "cosmetic surgery": 2, "obesity institute": 2}
VARIED = ("price.", "wage.", "fee.", "score.", "upkeep.", "start.money", "time-per-popularity")


class Lessons(NamedTuple):
    rows: np.ndarray
    points: np.ndarray
    stages: np.ndarray  # equal for positions that competed for one beam
    scores: list[float]  # of the games that had no whim
    sort: str


def blank() -> Network:
    pages = (BASE, *bundled())
    named = vocabulary(pages, {page: rules_for(Game(() if page is BASE else (page,))) for page in pages})
    size = len(general_names()) + sum(map(len, named.values()))
    return Network(named, [np.zeros((size, 1), np.float32)], [np.zeros(1, np.float32)])


def _box(chance: Random, variety: float) -> dict:
    """The solo base game, a table, or up to five expansions, mostly with one that cannot be ignored."""
    game: dict = {"step": "setup"}
    if chance.random() > 0.78 * variety:
        return game
    pages = [
        page
        for page in bundled()
        if page.name not in ("urban design", "clinic randomizer", "new solitaire goals")
    ]
    if chance.random() < 0.15:
        return {**game, "players": chance.choice((2, 2, 2, 3, 4))}
    leads = [page for page in pages if intrudes(page) for _ in range(HARD.get(page.name, 1))]
    leads = pages if chance.random() < 0.25 else leads
    while banned_pair(
        chosen := {chance.choice(leads), *chance.sample(pages, chance.choice((0, 0, 0, 1, 2, 3, 4)))}
    ):
        pass
    chosen = sorted(chosen, key=lambda page: page.name)
    game["expansions"] = [page.name for page in chosen]
    if chance.random() < 0.06:
        game["players"] = chance.choice((2, 2, 3, 4))
    elif own := [kind.name for page in chosen for kind in page.all(TileKind) if kind.colour == "special"]:
        usual = ["laboratory", "operating room", "triage", "outpatient services"]
        game["specials"] = chance.sample([*own, *usual], 2) if chance.random() < 0.4 else usual[:2]
    elif chance.random() < 0.1:
        game["specials"] = chance.sample(["laboratory", "operating room", "triage", "outpatient services"], 2)
    if chance.random() < 0.05 and "morgue" not in game["expansions"]:
        game["board"] = "3x3"
    if chance.random() < 0.15:
        settings = [s for page in (BASE, *chosen) for s in page.all(Setting) if s.id.startswith(VARIED)]
        game["rules"] = {
            s.id: min(max(s.default + chance.choice((-1, 1)) * max(s.default // 4, 1), s.least, 1), s.most)
            for s in chance.sample(settings, 8)
        }
    return game


def _card_game(chance: Random) -> dict:
    """A bundled card or site, or a random shape, now and then with more expansions."""
    if chance.random() < 0.6:
        file = chance.choice([*library("cards").values(), *library("sites").values()])
        game = yaml.safe_load(file.read_text(encoding="utf-8"))
    else:
        heights, size = [[0] * 4 for _ in range(3)], chance.randint(5, 15)
        ground = chance.sample(range(12), chance.randint(size // 3 + 1, min(size, 8)))
        for index in [*ground, *chance.choices(ground, k=size - len(ground))]:
            heights[index // 4][index % 4] = min(heights[index // 4][index % 4] + 1, 4)
        drawing = "\n".join(" ".join(str(height or ".") for height in row) for row in heights)
        game = {
            "expansions": ["urban design"],
            "card": {"heights": drawing, "met": size, "missed": -size // 2},
        }
    game["expansions"] += chance.choice([[]] * 8 + [["pillars"], ["the virus"], ["beds", "satellite tv"]])
    return {**game, "step": "setup", "players": chance.choice([1] * 9 + [2])}


def _whim(context: Context, chance: Random, liking: int):
    """A liking for some pieces, and a little noise, or one way to play would be all that it knew."""
    own = [
        kind.name
        for page in context.rules.game.expansions
        for sort in (TileKind, PersonKind)
        for kind in page.all(sort)
    ]
    liked = chance.sample(own, min(len(own), 2)) if own and chance.random() < 0.5 else [chance.choice(WHIMS)]
    last, noise = chance.choice((2, 2, 4)), chance.choice((0.3, 0.3, 0.7))

    boldness = chance.choice((0, 0, 0, 0, 0.5))

    aim = context.guide

    def guide(worth, table, premises):
        worth = aim(worth, table, premises)
        worth += boldness and boldness * context.features.census(table).threat
        if liking and table.round <= last:
            people = sum(n for crowd in table.people.values() for p, n in crowd.items() if p.kind in liked)
            worth += liking * min(people + sum(map(premises.clinic.count, liked)), 3)
        return worth + noise * 3 * (chance.random() - 0.5)

    return guide


def _game(context: Context, root: Node, chance: Random, liking: int) -> tuple[list, float]:
    stages: list[list[Node]] = []  # the positions that each one looked at
    context.guide = _whim(context, chance, liking)
    beam = Beam(context, lambda _: WIDTH, watch=lambda seen: stages[-1].extend(seen))
    nodes, binding = [root], chance.random() < 0.25
    while nodes and not context.over(nodes[0]):
        if binding and not nodes[0].table.done and nodes[0].purchases:  # as in a real game
            nodes = [_bound(node, chance.choice((0, 2, 4, 6, 9, 12))) for node in nodes]
            context.value(nodes)
        stages.append([])
        nodes = beam.search(nodes, 1)
    for node in filter(context.over, stages[-1]) if context.card else ():
        if missing := context.features.remainder(context.atlas[node.table.clinic]).empty:
            card = context.rules.game.card
            node.worth += card.met - card.missed - MISSED - MISSED_EACH * len(missing)
    return _lessons(stages), max((node.worth for node in nodes), default=0)


def _lessons(stages: list[list[Node]]) -> list:
    """For each position that was expanded: its features, the points that were to come, and its stage."""
    reached: dict[Node, float] = {}
    lessons = []
    for number, seen in reversed(list(enumerate(stages))):
        # Only the favourite child's guess may stand in for play: the best of many guesses is too high.
        favourites = {node.before: node for node in sorted(seen, key=lambda node: node.worth)}
        # A line that was dropped would have had much the same luck as those that were kept.
        luck = mean([reached[node] - node.worth for node in seen if node in reached] or [0])
        for node in reversed(seen):
            if node in reached:
                lessons.append((node.row, reached[node] - node.banked, 2 * number + bool(node.table.action)))
            if node in reached or favourites[node.before] is node:
                worth = node.worth + TRUST * (reached[node] - node.worth if node in reached else luck)
                reached[node.before] = max(reached.get(node.before, worth), worth)
    return sorted(lessons, key=lambda lesson: lesson[2])


def _bound(node: Node, kept: int) -> Node:
    """Changes the node so that its popularity is paid for, with about so much money kept."""
    table = node.table
    paid = owed(returned(table, node.purchases, table.accounts["money"] - kept))
    table.accounts["money"] -= paid
    node.purchases = ()
    return node


def _midway(context: Context, root: Node, chance: Random) -> Node | None:
    """A position as players bring them: after some careless play, or typed in with little on the boards."""
    if chance.random() < 0.5:
        aim, noise = context.guide, chance.choice((8, 15, 30))
        context.guide = lambda *position: aim(*position) + noise * chance.random()
        ends = Beam(context, lambda _: 1).search([root], chance.randint(3, 19))
        context.guide = aim
        return replace(ends[0], before=None) if ends else None
    try:
        position = random_position(
            context.rules, chance, chance.randint(0, 7), chance.randint(1, 7), "actions"
        )
        bare = [name for name in position.piles if name not in BAGS and chance.random() < 0.3]
        piles = {name: pile for name, pile in position.piles.items() if name not in bare}
        position = replace(position, round=max(position.round, 2), piles=piles)
        return take_stock(context, Node(take_up(context.rules, position)))
    except Illegal:
        return None


def _sort(box: dict) -> str:
    return "cards" if "card" in box else "base game" if len(box) == 1 else "others"


def play(network: Network, seed: str, variety: float) -> Lessons:
    chance = Random(seed)
    box = _card_game(chance) if chance.random() < CARDS * variety else _box(chance, variety)
    lessons, scores, context = [], [], None
    for whole in [True] * DEALS[_sort(box)][0] + [False] * DEALS[_sort(box)][1]:
        game = clinic_solver.load({**box, "seed": chance.randrange(FIRST_SEED, 10**8)})
        if context is None:
            rules = game.rules()
            context = Context(rules, rules.ask(ROUNDS), chance.getrandbits(30), network)
        context.rules.game = replace(context.rules.game, seed=game.game.seed)
        liking = chance.choice((0, 0, 0, 0, -3, 3, 6, 10)) * whole
        root, require = Node(take_up(context.rules, game.position)), [parse("card_met")] * ("card" in box)
        problem = problem_for(context.rules, require, BEST_SCORE, context.until)
        Penalties(context, root.table, problem).apply(Pressure(pace=chance.uniform(3, 4)))
        if not (root := root if whole else _midway(context, root, chance)):
            continue
        learnt, score = _game(context, root, chance, liking)
        offset = chance.getrandbits(40) << 10
        lessons += [(row, points, offset + stage) for row, points, stage in learnt]
        scores += [score] if whole and not liking else []
    del context
    gc.collect()
    rows, points, stages = zip(*lessons, strict=True)
    data = np.frombuffer(b"".join(rows), np.float32).reshape(len(rows), -1).astype(np.float16)
    return Lessons(data, np.array(points, np.float32), np.array(stages), scores, _sort(box))
