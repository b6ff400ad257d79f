"""clinic randomize"""

from __future__ import annotations

import json
import secrets
from typing import Annotated

import typer

from ..model.catalogue import bundled, rules_for
from ..model.errors import ScenarioError
from ..model.expansions.clinic_randomizer import CARDS, DECK, deal, deck
from ..model.state.position import Game
from ..report import Page
from ..results import Result
from ..scenarios.library import box_values
from .running import Json, RulesFile, complain


def command(
    count: Annotated[
        int | None, typer.Option(min=CARDS.least, max=CARDS.most, help=f"How many (default {CARDS.default}).")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same hand.")] = None,
    adult: Annotated[bool, typer.Option("--adult", help="Let Inside the Clinic be drawn.")] = False,
    as_json: Json = False,
    rules: RulesFile = None,
) -> None:
    """Draw expansions for a game, never a pair that the books ban."""
    try:
        box, file = box_values(rules)
    except ScenarioError as error:
        raise typer.Exit(complain(error, as_json)) from None
    seed = secrets.randbelow(10_000) if seed is None else seed
    count = count or rules_for(Game(settings=box)).number(CARDS)
    hand = deal(deck(bundled(), adult), count, seed)
    names = [page.name for page in hand]
    notes = [DECK.text, *[f"Only {len(hand)} of them go together."] * (len(hand) < count)]
    if as_json:
        result = Result(status="legal", assumptions=(DECK.id,), notes=tuple(notes), rules_file=file)
        print(json.dumps({**result.to_json(), "seed": seed, "expansions": names}))
        return
    page = Page()
    page.line(f"Seed {seed}", "bold")
    page.table([(card.title, card.box) for card in hand])
    page.heading("For a scenario")
    page.line(f"  expansions: [{', '.join(names)}]")
    page.heading("Assumed")
    for note in notes:
        page.paragraph(note)
    page.print()
