"""A game's record in rows, one for each action or step, with what came of each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.reader import Stop
from clinic_solver.model.referee.record import Said
from clinic_solver.model.referee.run import OVER, Run
from clinic_solver.model.referee.script import ROUND, Taken
from clinic_solver.model.referee.state import State
from clinic_solver.model.text.sentences import sentence

from ..answers import whose
from ..model.base.actions import ACTION, NEXT
from ..model.base.parking import PARK, REMOVE
from ..model.base.scoring import scored
from .clinics import Data, token
from .wording import for_the_page

_STEPS = {"boards": "Set-up", "clinics": "Set-up", "move": "Move", "business": "Business", "admin": "Admin"}


def happened(before: Run, after: Run) -> Iterator[Data]:
    """The ledger's new lines."""
    for seat, table in after.seats.tables.items():
        for entry in table.ledger[len(before.seats.tables[seat].ledger) :]:
            told = {name: getattr(entry, name) for name in ("round", "account", "amount", "text")}
            yield {**told, "seat": seat, "rule": entry.rule.id, "standing": whose(entry.rule, table.rules)[0]}


def by_default(taken: Iterable[Taken]) -> list[str]:
    """What was decided for the player, apart from the cars."""
    chosen = (one.decision for one in taken if one.default)
    return [sentence(decision) for decision in chosen if decision.form not in (ACTION, PARK, REMOVE)]


def _stages(state: State) -> Iterator[tuple[Run, Run, bool]]:
    """The game before and after each stage, and whether that stage is finished."""
    run = Run(state.opening)
    run.add(state.record)
    while run.stage != OVER:
        before = run.copy()
        try:
            run.advance()
        except Stop:
            yield before, run, False
            return
        yield before, run, True


def _sentence(run: Run, number: int, said: Said) -> Data:
    decision = said.decision
    sorts = {NEXT: "next", ACTION: "action", ROUND: "round"}
    return {
        "at": number,  # so many sentences lead to the position after it
        "seat": said.seat,
        "words": said.typed or sentence(decision),
        "sort": "draw" if decision.form.chance else sorts.get(decision.form, "deed"),
        "token": token(run.table.rules, decision.who) if decision.form.chance and decision.who else None,
        "place": decision.place and str(decision.place),
    }


def _label(before: Run) -> str:
    return _STEPS.get(before.stage) or f"Action {len(before.table.done) + (before.stage == 'choose')}"


def _totals(run: Run) -> Mapping[str, Data]:
    return {
        seat: {name: known(n) for name, n in scored(table).accounts.items()}
        for seat, table in run.copy().seats.all().items()
    }


def move_list(state: State) -> Data:
    """`rounds` has each seat's totals as a round ends, with its score if the game ended there."""
    rows: list[Data] = []
    rounds: list[Data] = []
    waiting = dict(enumerate(state.record, 1))
    for before, run, finished in _stages(state):
        if before.stage == "load":
            continue
        place = {"round": before.table.round, "label": _label(before)}
        if not rows or any(rows[-1][name] != value for name, value in place.items()):
            rows.append({**place, "sentences": [], "defaults": [], "drawn": [], "ledger": [], "notes": []})
        unread = {id(d) for reader in run.readers.values() for d in (*reader.window, *reader.rest)}
        read = [n for n, said in waiting.items() if not finished or id(said.decision) not in unread]
        said = [_sentence(run, number, waiting.pop(number)) for number in read]
        if not finished and before.stage == "choose" and len(run.seats.order) > 1:  # actions are secret
            secret = {"words": "has chosen", "sort": "action"}
            said = [{**s, **secret} if s["sort"] in ("action", "next") else s for s in said]
        rows[-1]["sentences"] += said
        if finished:
            rows[-1]["ledger"] += happened(before, run)
            for seat, table in run.seats.tables.items():
                defaults = by_default(run.readers[seat].taken[len(before.readers[seat].taken) :])
                rows[-1]["defaults"] += [{"seat": seat, "play": defaults}] * bool(defaults)
                notes = for_the_page(list(table.notes[len(before.seats.tables[seat].notes) :]))
                rows[-1]["notes"] += [note for note in notes if note not in rows[-1]["notes"]]
            for seat, reader in () if state.opening.typed else run.readers.items():
                drawn = reader.drawn[len(before.readers[seat].drawn) :]
                rows[-1]["drawn"] += [token(run.table.rules, draw.person) for draw in drawn]
            if before.stage == "admin":
                rounds.append({"round": before.table.round, "seats": _totals(run)})
    return {"rows": rows, "rounds": rounds}
