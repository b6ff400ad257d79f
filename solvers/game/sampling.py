"""One deal of a real game: the next action that suits it, and how well a given one does in it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from clinic_solver.model.base.actions import ACTION, PER_ROUND, act, close_action
from clinic_solver.model.budget import Budget
from clinic_solver.model.catalogue import rules_for
from clinic_solver.model.declarations.kinds import Pile
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sharing import FaceDown
from clinic_solver.model.errors import Illegal
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.dealing import shuffled
from clinic_solver.model.state.position import Game, Position

from .agenda import Round
from .openings import Progress
from .planning import Planner
from .problem import Problem

Rank = tuple[int, ...]


def dealt(game: Game, position: Position, number: int) -> tuple[Rules, Position]:
    """The position with its bags shuffled anew, and its face-down cards dealt, by its seed and the number."""
    rules = rules_for(replace(game, seed=game.seed * 1_000_003 + number + 1))
    bags = {
        pile.name: shuffled(Counter(filter(None, position.piles[pile.name])), pile.name, rules.game.seed)
        for pile in rules.all(Pile)
        if pile.contents and pile.name in position.piles
    }
    tracks = {stack.track.name: _cards(rules, position, stack) for stack in rules.all(FaceDown)}
    tracks = {name: cards for name, cards in {**position.tracks, **tracks}.items() if any(cards)}
    return rules, replace(position, piles={**position.piles, **bags}, tracks=tracks)


def _cards(rules: Rules, position: Position, stack: FaceDown) -> tuple[str, ...]:
    """The cards that the position lists, and one from the deck for each later round that it leaves out."""
    table, listed = Table(rules, position), position.tracks.get(stack.track.name, ())
    if position.step == "setup" and not listed:  # set-up deals them all
        return ()
    deck = sorted(stack.deck(table).elements())
    Random(f"{stack.track.name} {rules.game.seed}").shuffle(deck)
    cards = [*listed, *[""] * (stack.slots(table) - len(listed))]
    for later in range(position.round, min(stack.slots(table), len(cards))):
        cards[later] = cards[later] or (deck.pop() if deck else "")
    return tuple(cards)


def _steps_before_a_draw(table: Table) -> tuple[str, ...]:
    if table.step == "setup" or (table.step == "actions" and len(table.done) < table.rules.number(PER_ROUND)):
        return (table.step,)
    return ("business",) if table.step == "business" else ("move", "business")


def propose(origin: Progress, brief: Problem, budget: Budget) -> tuple[list[Decision], tuple[Round, ...]]:
    """The decisions up to the next draw in the best plan found, and that plan's agenda."""
    planner = Planner(origin, brief, budget.seed)
    planner.scout(budget.share(0.6))
    planner.anneal(budget, planner.annealer.best)
    steps, taken = _steps_before_a_draw(origin.table), planner.stages[-1].taken if planner.stages else ()
    decisions = [t.decision for t in taken if t.round == origin.table.round and t.step in steps]
    openers = [at for at, decision in enumerate(decisions) if decision.form is ACTION]
    return decisions[: openers[1]] if openers[1:] else decisions, planner.draft.agenda.rounds


def after(origin: Progress, decisions: Sequence[Decision]) -> Progress:
    """Raises `Illegal` if they are not legal here."""
    steps, progress = _steps_before_a_draw(origin.table), origin
    if steps == ("actions",):
        trial = origin.trial(decisions)
        while decision := trial.chooser.next(trial, "actions"):
            act(trial, decision)
        close_action(trial)
        return origin.after(trial)
    while True:
        step = progress.table.step
        progress = progress.step(
            [d for d in decisions if d.form.step in (step, "any" if step == steps[-1] else "")]
        )
        if step == steps[-1]:
            return progress


def appraise(
    origin: Progress,
    brief: Problem,
    options: Sequence[Sequence[Decision]],
    like: Sequence[Round],
    budget: Budget,
) -> list[Rank | None]:
    """For each option, the rank of the best game found that begins with it, or None if there is none."""
    ranks: list[Rank | None] = []
    estate = None
    for index, decisions in enumerate(options):
        share = budget.share(1 / (len(options) - index))
        try:
            planner = Planner(after(origin, decisions), brief, budget.seed, estate=estate)
        except Illegal:
            ranks.append(None)
            continue
        estate = planner.annealer.lore.estate
        planner.scout(share.share(0.6))
        planner.revise(like, share)
        ranks.append(planner.rank)
    return ranks
