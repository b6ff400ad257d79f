"""Several rounds: a search for the best plan, and a relaxation that alone gives bounds and proofs."""

from .best import best_game
from .bound.dual_bound import upper_bound

__all__ = ["best_game", "upper_bound"]
