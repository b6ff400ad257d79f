"""The base game, declared in the same words as any expansion. Each module is one part of a round."""

# ruff: noqa: F401
# Importing a module writes its declarations on the page.
from . import (
    actions,
    admin,
    admit,
    build,
    business,
    care,
    hire,
    move,
    scoring,
    setup,
    specials,
    whole_table,
)
from .page import BASE

__all__ = ["BASE"]
