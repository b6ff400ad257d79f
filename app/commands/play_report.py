"""A game in progress as its player reads it: the table, what has just happened, and what comes next."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from clinic_solver.model.base.actions import ACTION, NEXT
from clinic_solver.model.base.whole_table import TIE
from clinic_solver.model.declarations.procedures import Deed
from clinic_solver.model.referee.record import SOLO, by_seat
from clinic_solver.model.referee.state import State
from clinic_solver.model.text.sentences import sentence

from ..pictures.boards import board_lines
from ..pictures.frames import totals
from ..pictures.terminal import drawing
from ..questions.play import Game
from ..questions.records import TableResult, whereabouts
from ..report import Page
from ..results import Result

LISTED = 4  # options of one sort that are shown unasked
_CLOSES = {  # what 'next' does in each stage
    "boards": "takes the defaults for all your set-up, the starting tiles included",
    "clinics": "ends set-up",
    "choose": "passes this action",
    "deeds": "ends the action",
}


def boards(page: Page, game: Game) -> None:
    tables = game.state.now
    table = next(iter(tables.values()))
    page.line()
    for line in board_lines(table.rules, table.position()):
        page.line(line)
    if len(tables) > 1:
        page.line(f"Turn order: {', '.join(tables)}")


def sentences(game: Game, start: int) -> list[str]:
    """The record from `start` on, a line for each seat's turn. An engine's secret choice is left out."""
    run, record = game.state.run, game.state.record
    chosen = [seat for seat, table in run.seats.tables.items() if run.stage == "choose" and table.action]
    latest = {said.seat: at for at, said in enumerate(record)}
    secret = {latest.get(seat) for seat in chosen if seat and game.scenario.seats[seat].engine}
    lines = []
    for seat, own in groupby(enumerate(record[start:], start), lambda entry: entry[1].seat):
        words = ("chooses in secret" if at in secret else str(said._replace(seat=SOLO)) for at, said in own)
        lines.append(f"{seat}: " * bool(seat) + "; ".join(words))
    return lines


def whole_table(page: Page, game: Game) -> None:
    for seat, table in game.state.now.items():
        page.heading(f"== {seat or 'Your clinic'}: {totals(table.position())} ==")
        for line in drawing(table.rules, table.position()):
            page.line(line)
    boards(page, game)


def _by_sort(options: Iterable[str]) -> dict[str, list[str]]:
    sorts: dict[str, list[str]] = {}
    for option in options:
        words = option.rpartition(": ")[2]
        placed = words.startswith(("build ", "place ", "take ")) and " at " in words
        sorts.setdefault(words.partition(" at ")[0] if placed else words.split()[0], []).append(words)
    return sorts


def options(page: Page, found: Sequence[str], most: int | None = LISTED) -> None:
    """A line for each sort of sentence. Where only the place differs, the places are listed."""
    for sort, texts in _by_sort(found).items():
        lead = next(
            (
                f"{sort} {word} "
                for word in ("at", "car at", "car from")
                if texts[0].startswith(f"{sort} {word} ")
            ),
            "",
        )
        shown = [text.removeprefix(lead) for text in texts[: most and most * (3 if lead else 2)]]
        more = f", and {len(texts) - len(shown)} more" * (len(shown) < len(texts))
        page.paragraph(f"{lead}{(', ' if lead else '; ').join(shown)}{more}")


def heading(game: Game) -> str:
    state, turn = game.state, game.turn
    if turn is None:
        return "The game is over."
    where = whereabouts(state)
    where = f"{where[0].upper()}{where[1:]}"
    if turn.kind == "draw":
        return f"{where}: draw {turn.what}"
    return f"{where}{f', {turn.seat}' * bool(turn.seat)}: {totals(state.now[turn.seat or ''].position())}"


def what_next(page: Page, game: Game, brief: bool = False) -> None:
    """If `brief`, the deeds of an action are left out until it is chosen."""
    page.heading(heading(game))
    if game.turn is None:
        standings(page, game.result())
    elif game.turn.kind == "draw":
        page.paragraph("; ".join(f"{draw} ({n})" for draw, n in game.turn.odds.items()))
    else:
        _decision(page, game.state, brief)


def _decision(page: Page, state: State, brief: bool) -> None:
    seat, stage = state.seat or SOLO, state.run.stage
    if stage == "business":
        now, before = (run.seats.tables[seat].tally for run in (state.run, state.began))
        if now.get("expenses") != before.get("expenses"):  # not yet, if a draw is still to come
            income, expenses = (now.get(name, 0) - before.get(name, 0) for name in ("income", "expenses"))
            left = state.run.seats.tables[seat].accounts["money"]
            page.paragraph(f"Income ${income}, expenses ${expenses}: as things stand, that leaves ${left}.")
    deeds = [deed.form for deed in state.opening.rules.all(Deed) if brief and stage == "choose"]
    options(page, [str(said) for said in state.options if said.decision.form not in (NEXT, *deeds)])
    if state.stop and state.stop.closable:
        page.paragraph(f"next ({_CLOSES.get(stage, f'ends {stage.title()}')})")
    else:
        page.paragraph("Move cannot end as it stands: say 'next' to hear why.")
    reader, settled = state.run.readers[seat], state.settled.readers[seat]
    pending = [t.decision for t in reader.taken[max(len(settled.taken), reader.firm) :] if t.default]
    if pending and (reader.picks or reader.choices):
        page.paragraph(f"Unless you say otherwise: {'; '.join(map(sentence, pending))}.")


def standings(page: Page, result: Result) -> None:
    """The final score's sum. At a table it is a score pad, with a column for each seat."""
    names = list(result.seats) if isinstance(result, TableResult) and result.seats else [""]
    sums: dict[str, dict[str, int]] = {}
    for line in result.ledger:
        if line.step == "end" and line.account == "score":
            seat, part = getattr(line, "seat", ""), _part(line.rule)
            sums.setdefault(part, dict.fromkeys(names, 0))[seat] += line.amount
    total = [sum(part[seat] for part in sums.values()) for seat in names]
    rows: list[Sequence[object]] = [("", *names, "")] * (names != [""])
    parts = sorted(
        sums, key=lambda part: (part != "popularity", part == "time", sum(sums[part].values()) < 0)
    )
    rows += [(part, *sums[part].values(), "") for part in parts]
    rows.append(("score", *total, ""))
    if isinstance(result, TableResult) and all("victory" in values for values in result.seats.values()):
        rows += [("victory", *(values["victory"] for values in result.seats.values()), "")] * bool(
            result.seats
        )
    page.table(rows, right=range(1, len(names) + 1))
    if isinstance(result, TableResult) and result.winner:
        tie = " In a tie, the later in turn order reached the score first." * (TIE.id in result.assumptions)
        page.line(f"  {result.winner} wins.{tie}", "bold")


def _part(rule: str) -> str:
    """A line of the score pad, named after the rule that scores it."""
    named = {"time-per-popularity": "time", "time-track": "time"}
    return named.get(rule) or rule.removeprefix("score.").removeprefix("penalty.").replace("-", " ").replace(
        ".", ": "
    )


def describe_table(page: Page, result: Result) -> None:
    """`check`'s part for a whole table."""
    if isinstance(result, TableResult) and result.seats:
        page.heading(f"Seats, in turn order: {', '.join(result.order)}")
        shown = ("money", "popularity", "time", "income", "expenses")
        rows = [(name, *(values[name] for values in result.seats.values()), "") for name in shown]
        page.table([("", *result.seats, ""), *rows], right=range(1, len(result.seats) + 1))
        page.heading("Score pad" if result.winner else "Score pad, if the game ended here")
        standings(page, result)


def happened(page: Page, before: State, after: State) -> None:
    """The defaults, payments and draws that have become final between two states."""
    old, new = before.settled, after.settled
    since = {seat: new.readers[seat].taken[len(old.readers[seat].taken) :] for seat in new.seats.order}
    actions = [
        [f"{s} {t.decision.word}" for t in taken if t.decision.form is ACTION] for s, taken in since.items()
    ]
    for chosen in zip(*actions, strict=False) if len(since) > 1 else ():
        page.paragraph(f"Revealed: {', '.join(chosen)}")
    for seat, taken in since.items():
        name, was, table = f"{seat}: " * bool(seat), old.seats.tables[seat], new.seats.tables[seat]
        if defaults := [sentence(t.decision) for t in taken if t.default]:
            page.paragraph(f"{name}by default: {'; '.join(defaults)}")
        sums: dict[tuple[str, str], int] = {}
        for entry in table.ledger[len(was.ledger) :]:
            sums[entry.account, entry.text] = sums.get((entry.account, entry.text), 0) + entry.amount
        for (account, text), n in sums.items():
            amount = f"{'-+'[n >= 0]}${abs(n)}" if account == "money" else f"{n:+} {account}"
            page.paragraph(f"{name}{amount:>7}  {text}")
    for seat, reader in after.run.readers.items():
        drawn = [str(draw.who) for draw in reader.drawn[len(before.run.readers[seat].drawn) :]]
        if drawn and not reader.typed:
            page.paragraph(f"drawn: {'; '.join(drawn)}")
    known = {seat: table.notes for seat, table in before.run.seats.tables.items()}
    notes = {s: [n for n in table.notes if n not in known[s]] for s, table in after.run.seats.tables.items()}
    for note in by_seat(notes):
        page.paragraph(note)
