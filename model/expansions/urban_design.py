"""Urban Design: a card shows a shape for the clinic to fill."""

from clinic_solver.model.declarations.effects import Effect
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import Site, Target
from clinic_solver.model.declarations.procedures import Moment, Quantity
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space

from ..base.scoring import score_layout

page = Expansion("Urban Design", "X1")

CARD = page.rule(
    "urban-design.card",
    "End of the Game",
    "The card is met if modules or pillars fill its shape; more may stand too.",
)
PLACEMENT = page.reading(
    "card-placement", 70, "fixed shifted turned", "Whether the card's shape may be slid, or slid and rotated."
)


def shapes(rules: Rules) -> tuple[frozenset[Space], ...]:
    card = rules.game.card
    return card.placements(rules.game.board, rules.reading(PLACEMENT)) if card else ()


def card_met(table: Table) -> bool:
    filled = {space for space, kind in table.survey.kinds.items() if kind.site is Site.STOREY}
    return any(shape <= filled for shape in shapes(table.rules))


page.declare(Target(CARD, shapes))
page.declare(Quantity("card met", "Whether the Urban Design card is met.", card_met))


@page.on(Moment.SCORE, CARD)
def _score(table: Table) -> None:
    if card := table.game.card:
        met = card_met(table)
        score_layout(table, card.met if met else card.missed, CARD, f"card {'met' if met else 'missed'}")


page.declare(Effect((CARD,)))  # its score is that of the `Target`
