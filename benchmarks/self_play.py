"""The games that `training.py` learns from."""

import gc
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

import clinic_solver
from clinic_solver.model.base import BASE
from clinic_solver.model.base.admin import ROUNDS
from clinic_solver.model.catalogue import banned_pair, bundled, rules_for
from clinic_solver.model.declarations.kinds import PersonKind, TileKind
from clinic_solver.model.declarations.sources import Setting
from clinic_solver.model.referee.playing import take_up
from clinic_solver.model.state.position import Game
from clinic_solver.solvers.game.search.beam import Beam
from clinic_solver.solvers.game.search.context import Context
from clinic_solver.solvers.game.search.nodes import Node, owed, returned
from clinic_solver.solvers.game.value.features import general_names, vocabulary
from clinic_solver.solvers.game.value.network import Network, intrudes

WIDTH = 3
DEALS = 3  # for each set of rules, which share what is known of its clinics
TRUST = 0.85  # lambda: in what happened next, against what was guessed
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
    plain: bool


def blank() -> Network:
    pages = (BASE, *bundled())
    named = vocabulary(pages, {page: rules_for(Game(() if page is BASE else (page,))) for page in pages})
    size = len(general_names()) + sum(map(len, named.values()))
    return Network(named, [np.zeros((size, 1), np.float32)], [np.zeros(1, np.float32)])


def _box(chance: Random, variety: float) -> dict:
    """The solo base game, a table, or up to five expansions, mostly with one that cannot be ignored."""
    game: dict = {"step": "setup"}
    if chance.random() > variety:
        return game
    pages = [
        page
        for page in bundled()
        if page.name not in ("urban design", "clinic randomizer", "new solitaire goals")
    ]
    if chance.random() < 0.15:
        return {**game, "players": chance.choice((2, 2, 2, 3, 4))}
    leads = [page for page in pages if intrudes(page) for _ in range(HARD.get(page.name, 1))]
    leads = pages if chance.random() < 0.15 else leads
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

    boldness = chance.choice((0, 0, 0, 0.5, 1))

    def guide(worth, table, premises):
        worth += boldness and boldness * context.features.census(table).threat
        if liking and table.round <= last:
            people = sum(n for crowd in table.people.values() for p, n in crowd.items() if p.kind in liked)
            worth += liking * min(people + sum(map(premises.clinic.count, liked)), 3)
        return worth + noise * 3 * (chance.random() - 0.5)

    return guide


def _game(context: Context, root: Node, chance: Random, liking: int) -> tuple[list, float]:
    seen: list[Node] = []
    context.guide = _whim(context, chance, liking)
    beam = Beam(context, lambda _: WIDTH, watch=seen.extend)
    nodes, stage, stages, binding = [root], 0, {}, chance.random() < 0.25
    while nodes and not context.over(nodes[0]):
        if (
            binding and not nodes[0].table.done and nodes[0].purchases
        ):  # as in a real game, no point goes back
            nodes = [_bound(node, chance.choice((0, 2, 4, 6, 9, 12))) for node in nodes]
            context.value(nodes)
        before, nodes = len(seen), beam.search(nodes, 1)
        stages |= {node.before: (stage := stage + (node is seen[before])) for node in seen[before:]}
    # Only the favourite child's guess may stand in for play: the best of many guesses is always too high.
    favourites = {node.before: node for node in sorted(seen, key=lambda node: node.worth)}
    reached: dict[Node, float] = {}
    lessons = []
    for node in reversed(seen):
        worth = node.worth
        if node in reached:
            lessons.append(
                (node.row, reached[node] - node.banked, 2 * stages[node] + bool(node.table.action))
            )
            worth += TRUST * (reached[node] - worth)
        if node in reached or favourites[node.before] is node:
            reached[node.before] = max(reached.get(node.before, worth), worth)
    return sorted(lessons, key=lambda lesson: lesson[2]), max((node.worth for node in nodes), default=0)


def _bound(node: Node, kept: int) -> Node:
    """Changes the node so that its popularity is paid for, with about so much money kept."""
    table = node.table
    paid = owed(returned(table, node.purchases, table.accounts["money"] - kept))
    table.accounts["money"] -= paid
    node.purchases = ()
    return node


def play(network: Network, seed: str, variety: float) -> Lessons:
    chance = Random(seed)
    box, lessons, scores, context = _box(chance, variety), [], [], None
    for _ in range(DEALS):
        game = clinic_solver.load({**box, "seed": chance.randrange(FIRST_SEED, 10**8)})
        if context is None:
            rules = game.rules()
            context = Context(rules, rules.ask(ROUNDS), network, chance.getrandbits(30))
        context.rules.game = replace(context.rules.game, seed=game.game.seed)
        liking = chance.choice((0, 0, 0, 0, -3, 3, 6, 10))
        learnt, score = _game(context, Node(take_up(context.rules, game.position)), chance, liking)
        offset = chance.getrandbits(40) << 10
        lessons += [(row, points, offset + stage) for row, points, stage in learnt]
        scores += [] if liking else [score]
    del context
    gc.collect()
    rows, points, stages = zip(*lessons, strict=True)
    data = np.frombuffer(b"".join(rows), np.float32).reshape(len(rows), -1).astype(np.float16)
    return Lessons(data, np.array(points, np.float32), np.array(stages), scores, len(box) == 1)
