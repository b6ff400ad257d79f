"""The falsifier: asks each solver for exactly what a legal play reached, and sees that none denies it.

A replay catches a model that allows too much. Only a witness can catch one that allows too little.
"""

from __future__ import annotations

import traceback
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from .model.base.admin import ROUNDS
from .model.budget import Budget
from .model.catalogue import expansions, register, rules_for, unregister
from .model.declarations.expansion import Expansion
from .model.declarations.kinds import Track
from .model.declarations.procedures import Excuse, Goal
from .model.declarations.rules import Rules
from .model.declarations.sharing import FaceDown
from .model.errors import Illegal, ScenarioError
from .model.expressions.language import parse
from .model.expressions.question import Objective
from .model.expressions.scenes import Uncovered
from .model.state.position import Position
from .questions.layout import layout
from .questions.prove import prove
from .questions.solve import best_play, solve
from .scenarios.random_house_rules import random_house_rules
from .scenarios.scenario import Scenario
from .scenarios.witnesses import RandomGame, Witness
from .scenarios.writing import position_data
from .solvers.game.advice.sampling import dealt
from .solvers.game.bound.dual_bound import upper_bound

FAULTS = ("denied", "crashed")
Aim = Callable[[Witness], Sequence[str]]
_HOUSE_RULES = 0.35  # of the games


class Question(NamedTuple):
    """Conditions that a witness meets, and a quantity in which no bound may fall short of it."""

    require: list[str]
    aim: str = "0"
    sign: int = 1

    def scenario(self, witness: Witness) -> Scenario:
        require, objective = tuple(map(parse, self.require)), Objective(parse(self.aim), self.sign)
        return Scenario(
            witness.game, witness.position, require=require, objectives=(objective,), until=witness.until
        )


class Reply(NamedTuple):
    status: str
    bound: int | None = None


@dataclass(frozen=True)
class Trial:
    """One witness put to one solver."""

    seed: int
    solver: str
    # confirmed: it agrees that this can be reached; undecided; refused, by name; denied; or crashed
    verdict: str
    detail: str = ""
    scenario: str = ""  # for a fault: a file with the question and the play that answers it


def _another_deal(witness: Witness) -> tuple[Rules, Position]:
    """The start as its player knows it: the bags in another order, and no card that is face down."""
    rules, position = dealt(witness.game, witness.position, 0)
    seen = {stack.track.name: position.round + stack.ahead for stack in rules.all(FaceDown)}
    tracks = {name: cards[: seen.get(name)] for name, cards in position.tracks.items()}
    return rules, replace(position, tracks=tracks)


def _to_bound(witness: Witness, question: Question, budget: Budget, any_deal: bool = False) -> Reply:
    asked = question.scenario(witness)
    rules, position = _another_deal(witness) if any_deal else (asked.rules(), asked.position)
    found = upper_bound(rules, position, asked.require, asked.objectives, witness.until, budget, any_deal)
    return Reply("impossible" if found.reasons else "feasible" if found.best else "unknown", found.bound)


def _to_any_deal(witness: Witness, question: Question, budget: Budget) -> Reply:
    return _to_bound(witness, question, budget, any_deal=True)


def _to_solve(witness: Witness, question: Question, budget: Budget) -> Reply:
    asked = question.scenario(witness)
    plan = best_play(asked, asked.rules(), budget)
    return Reply(plan.status, plan.bound)


def _to_samples(witness: Witness, question: Question, budget: Budget) -> Reply:
    _, position = _another_deal(witness)
    result = solve(replace(question.scenario(witness), position=position), samples=2, budget=budget)
    return Reply(result.status, result.bound)


def _to_layout(witness: Witness, question: Question, budget: Budget) -> Reply:
    result = layout(replace(question.scenario(witness), until=None), budget=budget)
    return Reply(result.status, result.bound)


def _to_claims(witness: Witness, question: Question, budget: Budget) -> Reply:
    """The claim is that no clinic is like the one that the witness built."""
    data = position_data(rules_for(witness.game), witness.position)
    game: dict[str, object] = {
        key: data[key]
        for key in ("players", "board", "expansions", "specials", "rules", "rivals")
        if key in data
    }
    claim = {"for all": {"clinic": "legal clinic"}, "claim": f"not ({' and '.join(question.require)})"}
    status = prove({**game, **claim}, budget=budget).status
    return Reply(
        {"proved": "impossible", "vacuous": "impossible", "unknown": "unknown"}.get(status, "feasible")
    )


class Solver(NamedTuple):
    ask: Callable[[Witness, Question, Budget], Reply]
    seconds: float


SOLVERS = {
    "round": Solver(_to_solve, 10),
    "bound": Solver(_to_bound, 10),
    "bound, any deal": Solver(_to_any_deal, 10),
    "actions": Solver(_to_solve, 3),
    "game": Solver(_to_solve, 1.5),
    "samples, one round": Solver(_to_samples, 3),
    "samples": Solver(_to_samples, 1.5),
    "layout": Solver(_to_layout, 3),
    "claims": Solver(_to_claims, 3),
}


def _question(rng: Random, solver: str, witness: Witness) -> Question:
    """Either every quantity exactly, or a few of them and a bound on another."""
    clinic, measures = witness.of_the_clinic(), witness.measures(rng)
    if solver == "claims":
        counts = [name for name in clinic if name.startswith("count") and witness.value(name)]
        chosen = ["working_rooms", *rng.sample(counts, min(len(counts), 3)), *rng.sample(measures[-3:], 1)]
        return Question([witness.reached(name) for name in chosen])
    common = clinic if solver == "layout" else [*clinic, *witness.of_the_play()]
    if solver.startswith("bound"):  # a solution with everything pinned shows that every bound holds too
        return Question([witness.reached(name) for name in (*common, *measures, *witness.off_the_board())])
    if rng.random() < 0.5:
        quick = measures if solver == "round" else [name for name in measures if name.startswith("works")]
        return Question([witness.reached(name) for name in (*common, *quick)])
    plain = [name for name in common if "(" not in name]
    rare = measures if solver == "layout" else [*measures, *witness.off_the_board()]
    *pinned, aim = (rng.choice(rng.choice((plain, plain, common, rare))) for _ in range(rng.randint(2, 5)))
    return Question([witness.reached(name) for name in pinned], aim, rng.choice((1, -1)))


def _with_goal(witness: Witness, goal: str | None) -> Witness:
    """In a game with a goal, if the play ends the game and meets it."""
    if goal is None or witness.until < rules_for(witness.game).ask(ROUNDS):
        return witness
    aimed = replace(witness, game=replace(witness.game, goal=goal))
    return aimed if aimed.value("goal_met") else witness


def _stretches(rng: Random, game: RandomGame, slow: float) -> Iterator[tuple[str, int, int]]:
    """Which solver gets which stretch of a game: its first step and its last round."""
    rules = rules_for(game.game)
    for steps, chance in ((("move",), 1), (("business", "admin"), 0.25)):
        yield from (("round", at, now) for at, now in game.starts(*steps) if rng.random() < chance)
    starts = list(game.starts("setup", "actions", "move", "business", "admin"))
    first, now = rng.choice([starts[0], starts[0], rng.choice(starts)])
    yield "bound, any deal" if rng.random() < 0.25 else "bound", first, min(game.last, now + 2)
    (first, now), (at_move, round_of_move) = (
        rng.choice(list(game.starts(*steps))) for steps in (("setup", "actions"), ("move", "business"))
    )
    rarer = [
        ("actions", first, now, 1),
        (
            "layout",
            first,
            game.last,
            not any(track.by_round for track in rules.all(Track)),
        ),  # it has no events
        ("claims", 0, game.last, 0.25 * (not rules.all(Excuse))),
        ("game", first, game.last, 0.3 * (game.last > now)),
        ("samples, one round", at_move, round_of_move, 1),
        ("samples", first, game.last, 0.1),
    ]
    yield from ((solver, at, until) for solver, at, until, chance in rarer if rng.random() < slow * chance)


def put(seed: int, solver: str, witness: Witness, question: Question) -> Trial:
    """What one solver says of one witness."""
    ask, seconds = SOLVERS[solver]
    try:
        status, bound = ask(witness, question, Budget(seconds, workers=1))
    except Uncovered as refusal:
        return Trial(seed, solver, "refused", refusal.cause)
    except ScenarioError as refusal:
        if not refusal.cause.startswith("unknown"):
            return Trial(seed, solver, "refused", refusal.cause)
        verdict, detail = "crashed", refusal.cause  # the referee knows every name that was asked for
    except Exception:
        verdict, detail = "crashed", traceback.format_exc(limit=-3)
    else:
        reached = witness.value(question.aim)
        if status in ("impossible", "illegal"):
            verdict, detail = "denied", f"it says {status}"
        elif bound is not None and question.sign * bound < question.sign * reached:
            verdict, detail = (
                "denied",
                f"its bound on {question.aim} is {bound}, and the play reaches {reached}",
            )
        else:
            return Trial(seed, solver, "undecided" if status == "unknown" else "confirmed")
    aim = {"maximize" if question.sign > 0 else "minimize": question.aim}
    asked: dict[str, object] = {"until": witness.until, "require": question.require, **aim}
    return Trial(seed, solver, verdict, detail, witness.text(asked))


@contextmanager
def _known(pages: Sequence[Expansion]) -> Iterator[None]:
    new = [page for page in pages if page not in expansions()]
    for page in new:
        register(page)
    try:
        yield
    finally:
        for page in new:
            unregister(page)


def trials(
    seed: int,
    pages: Sequence[Expansion] = (),
    solvers: Collection[str] = SOLVERS,
    slow: float = 0.1,
    aim: Aim | None = None,
) -> Iterator[Trial]:
    """Plays the random game with this seed, and puts stretches of it to the solvers.

    The game has `pages` on or, if there are none, perhaps random house rules. `slow` is about the share
    of games that also go to each solver that takes a second. Leaving out a solver changes no other trial.
    An `aim` chooses the quantities to ask of each witness; one for which it has none is passed over.
    """
    rng = Random(f"falsifier {seed}")
    house = [random_house_rules(rng)] if not pages and rng.random() < _HOUSE_RULES else []
    with _known([*pages, *house]):
        try:
            game = RandomGame(rng, [*pages, *house])
        except Illegal:
            return
        except Exception:
            yield Trial(seed, "referee", "crashed", traceback.format_exc(limit=-3))
            return
        goals = (goal.id for page in (*pages, *house) for goal in page.all(Goal) if goal.condition)
        goal = next(goals, None)
        for solver, first, until in list(_stretches(rng, game, slow)):
            if solver not in solvers:
                continue
            try:
                witness = _with_goal(game.witness(first, until), goal if solver != "layout" else None)
                question = (
                    Question([witness.reached(name) for name in aim(witness)])
                    if aim
                    else _question(Random(f"{seed} {solver} {first}"), solver, witness)
                )
            except Exception as fault:
                # From a position that no game reaches, legal play may lead to one that inspection refuses.
                if not (isinstance(fault, Illegal) and fault.about != "play" and not game.from_setup):
                    yield Trial(seed, "referee", "crashed", traceback.format_exc(limit=-3))
                continue
            if question.require:
                yield put(seed, solver, witness, question)


@dataclass
class Findings:
    """True if there was a witness, and no fault."""

    verdicts: Counter[tuple[str, str]] = field(default_factory=Counter)  # by solver and verdict
    faults: list[Trial] = field(default_factory=list)

    @property
    def witnesses(self) -> int:
        return self.verdicts.total()

    def add(self, found: Iterable[Trial]) -> None:
        for trial in found:
            self.verdicts[trial.solver, trial.verdict] += 1
            self.faults += [trial] * (trial.verdict in FAULTS)

    def __bool__(self) -> bool:
        return self.witnesses > 0 and not self.faults

    def __str__(self) -> str:
        lines = [f"{self.witnesses} witnesses, {len(self.faults)} of them denied or met with an error."]
        for fault in self.faults[:1]:
            lines += [f"The first, from game {fault.seed} ({fault.solver}): {fault.detail}", fault.scenario]
        return "\n".join(lines)

    __repr__ = __str__  # which is what a failed assert shows
