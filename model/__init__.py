"""The game itself: pieces, rules, the movement graph and the referee."""

import sys

from .released import Aliases

sys.meta_path.insert(0, Aliases())
