"""Claims over everything that one module can hold. The referee's own `fits` says what that is."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from clinic_solver.model.base.components import display
from clinic_solver.model.base.parking import A_CAR_EACH
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import ScenarioError
from clinic_solver.model.expressions.calling import Asker
from clinic_solver.model.expressions.claim import Claim, Domain, Sort
from clinic_solver.model.expressions.terms import Variable, total
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.position import Position
from clinic_solver.model.text.words import counted

from .bench import any_crowd, furnished, legal, wing, within_limits
from .clinic_claims import OnTable, inspected
from .statement import Example, Statement, Subject, judged


class CrowdStatement(Statement):
    """The module stands in a small clinic in which it works, beside two supply rooms."""

    def __init__(self, rules: Rules, claim: Claim, domain: Domain) -> None:
        super().__init__(rules, claim)
        try:
            self.empty, self.space, self.service = self._room(str(domain.choices[0]))
        except ScenarioError as error:
            error.line = error.line or domain.line
            raise
        self.crowd, fits = any_crowd(self.rules.survey(self.empty.clinic), self.space, self.service)
        self.facts, self.size = [fits, within_limits(self.rules, [self.crowd])], total(self.crowd.values())

    def _room(self, text: str) -> tuple[Position, Space, str]:
        ask = Asker(self.rules, lambda note: self.caller.notes.setdefault(note))
        tile = ask.tile(text)
        kind, game = ask.rules.tiles[tile.kind], ask.rules.game
        if kind.colour == "special" and kind.name not in display(ask.rules):
            game = replace(game, specials=(kind.name,))
        used, self.rules = self.rules.used, Rules(game, ask.rules.pages[0])
        self.rules.used, self.caller.rules = used, self.rules
        service = kind.service or kind.needs.service or next(iter(self.rules.services))
        if not kind.module or service not in self.rules.services:
            raise ScenarioError(
                f"this game has no module called {kind.name}", "Name one, such as 'crowd in hub'."
            )
        clinic = furnished(self.rules, wing(self.rules, service, supplies=2), [kind])
        spaces = [room.space for room in self.rules.survey(clinic).working(kind.family)]
        if not spaces or not legal(self.rules, clinic := clinic.with_tile(spaces[-1], tile)):
            raise ScenarioError(
                f"no legal clinic was found with a working {tile}", "Check its fittings and the stock."
            )
        return Position(clinic=inspected(self.rules, Position(clinic=clinic)).clinic), spaces[-1], service

    def subject(self) -> Subject:
        table = Table(self.rules, self.empty)
        table.people = {self.space: dict(self.crowd)}
        return OnTable(table, ("count",))

    def replay(self, model: Mapping[Variable, int]) -> tuple[Example, bool]:
        crowd = {person: model[n] for person, n in self.crowd.items() if model[n]}
        position = replace(self.empty, step="end", people={self.space: crowd} if crowd else {})
        inspected(self.rules, position, excused=A_CAR_EACH)
        listed = ", ".join(counted(n, str(person)) for person, n in crowd.items()) or "nobody"
        table = OnTable(Table(self.rules, position), ("count",))
        return judged(self.rules, self.claim, self.shown(model), position, table, listed)

    def reach(self, domain: Domain) -> str:
        if domain.sort is not Sort.CROWD:
            return super().reach(domain)
        pages = ", ".join(page.title for page in self.rules.game.expansions) or "no expansion"
        return (
            f"all who fit in a working module ({self.empty.clinic.tiles[self.space]}) once Move has ended, "
            f"with {pages}; patients are of its service, special pieces are limited, and parking is not"
        )
