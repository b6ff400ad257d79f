"""An unofficial referee, optimiser and prover for Clinic: Deluxe Edition.

The names in `__all__` are the public surface. They are imported when first used, because the
solvers are slow to load.
"""

from importlib import import_module
from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .answers import load
    from .model.errors import ScenarioError
    from .questions.audit import audit
    from .questions.check import check
    from .questions.layout import layout
    from .questions.play import IllegalPlay, play
    from .questions.prove import prove
    from .questions.review import review
    from .questions.route import route
    from .questions.rules import ask
    from .questions.solitaire import solitaire
    from .questions.solve import solve
    from .results import Result

__all__ = [
    "IllegalPlay",
    "Result",
    "ScenarioError",
    "ask",
    "audit",
    "check",
    "layout",
    "load",
    "play",
    "prove",
    "review",
    "route",
    "solitaire",
    "solve",
]
_LOADED = monotonic()  # the nearest that we get to the start of the process
_HOMES = {
    "ask": "questions.rules",
    "load": "answers",
    "ScenarioError": "model.errors",
    "Result": "results",
    "IllegalPlay": "questions.play",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, f'questions.{name}')}"), name)


def __dir__() -> list[str]:
    return list(__all__)
