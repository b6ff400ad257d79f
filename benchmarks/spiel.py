"""The engine as an OpenSpiel game: its random simulation test, and its MCTS bot as a peer for the planner."""

from __future__ import annotations

import argparse
import statistics
import time
from dataclasses import dataclass
from functools import cache

import numpy as np
import pyspiel
from measuring import table
from open_spiel.python.algorithms import mcts

import clinic_solver
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.referee.state import State

MOST_OPTIONS, LONGEST, WORST, BEST = 2048, 5000, -2000.0, 2000.0
DEFAULTS = {"players": 1, "seed": 0, "typed": True, "expansions": ""}  # expansions are joined by +
GAME_TYPE = pyspiel.GameType(
    short_name="python_clinic",
    long_name="Clinic: Deluxe Edition",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,  # so a later seat sees the actions chosen
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=1,
    provides_information_state_string=False,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
    parameter_specification=DEFAULTS,
)


@cache
def opened(players: int, seed: int, typed: bool, expansions: str) -> State:
    source = {"step": "setup", "seed": seed, "expansions": list(filter(None, expansions.split("+")))}
    source |= {"draws": "typed"} if typed else {}
    source |= {"seats": [f"P{n + 1}" for n in range(players)]} if players > 1 else {}
    # The display of a solo game belongs to its file, not to the state, so it is named and not drawn.
    source |= {"specials": ["operating room", "laboratory"]} if players == 1 else {}
    return clinic_solver.play(source).state


@dataclass(frozen=True)
class Held:
    """OpenSpiel clones a state by deep copy and saves it by pickle. Ours never changes, and is its record."""

    setup: tuple[int, int, bool, str]
    actions: tuple[int, ...]
    state: State

    def after(self, action: int) -> Held:
        return Held(self.setup, (*self.actions, action), self.state.after(self.state.options[action]))

    def __deepcopy__(self, _: object) -> Held:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return replayed, (self.setup, self.actions)


def replayed(setup: tuple[int, int, bool, str], actions: tuple[int, ...] = ()) -> Held:
    held = Held(setup, (), opened(*setup))
    for action in actions:
        held = held.after(action)
    return held


class ClinicGame(pyspiel.Game):
    def __init__(self, params: dict[str, object] | None = None) -> None:
        given = {**DEFAULTS, **(params or {})}
        self.setup = tuple(given[name] for name in DEFAULTS)
        info = pyspiel.GameInfo(
            num_distinct_actions=MOST_OPTIONS,
            max_chance_outcomes=MOST_OPTIONS,
            num_players=given["players"],
            min_utility=WORST,
            max_utility=BEST,
            max_game_length=LONGEST,
        )
        super().__init__(GAME_TYPE, info, given)

    def new_initial_state(self) -> ClinicState:
        return ClinicState(self)

    def max_chance_nodes_in_history(self) -> int:
        return LONGEST


class ClinicState(pyspiel.State):
    """An action is a place in the list of options."""

    def __init__(self, game: ClinicGame) -> None:
        super().__init__(game)
        self.held = replayed(game.setup)

    def current_player(self) -> int:
        state = self.held.state
        if state.seat is None:
            return pyspiel.PlayerId.TERMINAL if state.over else pyspiel.PlayerId.CHANCE
        return list(state.opening.positions).index(state.seat)

    def _legal_actions(self, player: int) -> list[int]:
        return list(range(len(self.held.state.options)))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        odds = self.held.state.odds.values()
        return [(action, n / sum(odds)) for action, n in enumerate(odds)]

    def _apply_action(self, action: int) -> None:
        self.held = self.held.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        options = self.held.state.options
        return str(options[action]) if action < len(options) else f"option {action}"

    def is_terminal(self) -> bool:
        return self.held.state.over

    def returns(self) -> list[float]:
        state = self.held.state
        seats = state.opening.positions
        return [float(Quantities(state.tables[seat]).name("score") if state.over else 0) for seat in seats]

    def __str__(self) -> str:
        return "\n".join(map(str, self.held.state.record))


pyspiel.register_game(GAME_TYPE, ClinicGame)


def mcts_game(seed: int, seconds: float, expansions: str = "") -> tuple[float, int, float]:
    """The score, simulations and seconds of one solo game. The bot knows the draws, as the planner does.

    Each decision gets an equal share of the time left, going by the length and speed of the bot's rollouts.
    One whose share buys no two simulations is made at random, and its share is saved for later.
    """
    game = pyspiel.load_game("python_clinic", {"seed": seed, "typed": False, "expansions": expansions})
    chance = np.random.RandomState(seed)
    bot = mcts.MCTSBot(game, 30, 2, mcts.RandomRolloutEvaluator(1, chance), solve=False, random_state=chance)
    start, state, probe = time.perf_counter(), game.new_initial_state(), game.new_initial_state()
    while not probe.is_terminal():
        probe.apply_action(chance.choice(probe.legal_actions()))
    length = len(probe.history())
    each, simulations = (time.perf_counter() - start) / length, 0
    while not state.is_terminal():
        ahead, left = max(length - len(state.history()), 10), seconds - (time.perf_counter() - start)
        bot.max_simulations = int(left / ahead / (each * ahead))
        if bot.max_simulations < 2 or len(state.legal_actions()) == 1:
            state.apply_action(chance.choice(state.legal_actions()))
        else:
            simulations += bot.max_simulations
            state.apply_action(bot.step(state))
    return state.returns()[0], simulations, time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a smoke run")
    parser.add_argument("--seconds", type=float, default=20, help="for each game of the bot")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--expansions", default="", help="joined by +")
    asked = parser.parse_args()
    tested = [{}, {"players": 3, "expansions": "events+obstetrics+pharmacy+the virus+cosmetic surgery"}]
    for params in tested[: 1 if asked.quick else None]:
        game = pyspiel.load_game("python_clinic", params)
        pyspiel.random_sim_test(game, num_sims=1 if asked.quick else 3, serialize=not params, verbose=False)
    print("OpenSpiel's random_sim_test passes.\n")
    seeds, seconds = (range(1), 2) if asked.quick else (range(asked.seeds), asked.seconds)
    games = [mcts_game(seed, seconds, asked.expansions) for seed in seeds]
    rows = [(seed, f"{score:.0f}", n, f"{spent:.1f}") for seed, (score, n, spent) in enumerate(games)]
    table(("Seed", "MCTS score", "Simulations", "Seconds"), rows)
    print(f"Mean score: {statistics.mean(score for score, _, _ in games):.1f}")


if __name__ == "__main__":
    main()
