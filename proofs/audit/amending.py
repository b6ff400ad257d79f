"""The rules of a game with one question resolved in a given way, for the referee to run."""

from __future__ import annotations

import copy
from collections.abc import Collection, Sequence
from dataclasses import replace

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.procedures import Moment, Trigger
from clinic_solver.model.declarations.rules import Rules


def amended(rules: Rules, *, without: Collection[object] = (), adding: Sequence[object] = ()) -> Rules:
    """The added declarations come first, so an added `Meeting` overrules our own."""

    def changed(page: Expansion, added: Sequence[object] = ()) -> Expansion:
        page = copy.copy(page)
        page.declarations = [*added, *(found for found in page.declarations if found not in without)]
        return page

    game = replace(rules.game, expansions=tuple(map(changed, rules.game.expansions)))
    return Rules(game, changed(rules.pages[0], adding))


class Swapped(Rules):
    """Two triggers of one moment fire in each other's place."""

    def __init__(self, rules: Rules, one: Trigger, other: Trigger) -> None:
        super().__init__(rules.game, rules.pages[0])
        self._swap = {one: other, other: one}

    def triggers(self, moment: Moment) -> list[Trigger]:
        return [self._swap.get(trigger, trigger) for trigger in super().triggers(moment)]
