"""The package's random games, under a short name."""

from clinic_solver.scenarios.random_games import *  # noqa: F403
