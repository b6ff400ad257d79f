"""Keeps the import paths that outside expansions were written against."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

_FOLDERS = {
    "state": "board card dealing pieces position survey",
    "declarations": "effects expansion kinds points procedures reach rules sources",
    "referee": "decisions inspection script table",
    "expressions": "evaluation quantities terms",
    "text": "names sentences words",
}
MOVED = {
    f"{__package__}.{name}": f"{__package__}.{folder}.{name}"
    for folder, names in _FOLDERS.items()
    for name in names.split()
}


class Aliases(MetaPathFinder, Loader):
    """Answers an import of an old path with the module itself, so that both paths give the same classes."""

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])
