"""The Actions step: three actions, each holding deeds of its own sort."""

from __future__ import annotations

from collections.abc import Iterator

from clinic_solver.model.declarations.procedures import Deed, Moment
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import ASSUMED, reported
from clinic_solver.model.referee.decisions import Decision, Form
from clinic_solver.model.referee.table import Action, Table

from ..errors import Illegal
from .page import BASE

NAMES = ("build", "hire", "admit")
PASS = "pass"
PER_ROUND = BASE.number("actions.per-round", 3, reported("HIEW"), "Actions in a round.", least=1, most=6)
REPEATS = BASE.number(
    "actions.repeats", 2, reported("GOB"), "How often one action may be taken in a round.", least=1
)
IDLE = BASE.rule("actions.idle", ASSUMED, "An action may do nothing.")
ACTION = BASE.declare(
    Form(
        "action {word}", PER_ROUND, "actions", words=lambda _: (*NAMES, PASS), also=("action {word} patient",)
    )
)
NEXT = BASE.declare(Form("next", PER_ROUND, "any"))


def deed_for(rules: Rules, decision: Decision) -> Deed:
    deeds = [deed for deed in rules.all(Deed) if deed.form is decision.form]
    own = [deed for deed in deeds if decision.who and decision.who.kind in deed.kinds]
    if found := own or [deed for deed in deeds if not deed.kinds]:
        return found[0]
    raise Illegal(decision.form.rule, "nothing has just happened that this sentence could belong to")


def use(table: Table, *tokens: str) -> tuple[str, ...]:
    """Marks parts of the open action as used, and gives all that are."""
    assert table.action is not None
    table.action = Action(table.action.name, table.action.decisions, (*table.action.used, *tokens))
    return table.action.used


def close_action(table: Table) -> None:
    if table.action:
        if not table.action.decisions:
            table.rules.cite(IDLE)
        table.action = None
        table.fire(Moment.AFTER_ACTION)


def start_round(table: Table) -> None:
    """What happens before the first action, unless it has happened."""
    if not (table.done or table.started):
        table.started = True
        table.fire(Moment.ROUND_START)


def _begin(table: Table, name: str) -> None:
    close_action(table)
    start_round(table)
    table.done = (*table.done, name)
    table.action = Action(name)


def act(table: Table, decision: Decision) -> None:
    """Takes one decision. A deed opens its action if another is open."""
    deed = None if decision.form is ACTION else deed_for(table.rules, decision)
    name = deed.action if deed else str(decision.word)
    if not (deed and table.action and table.action.name == name):
        most, repeats = table.rules.number(PER_ROUND), table.rules.number(REPEATS)
        table.require(len(table.done) < most, PER_ROUND, f"all {most} actions of the round have been taken")
        fresh = name == PASS or table.done.count(name) < repeats
        table.require(fresh, REPEATS, f"{name} has been taken {repeats} times this round")
        _begin(table, name)
        table.record(f"{name} actions", 1)
    if deed:
        table.rules.cite(deed.form.rule)
        deed.run(table, decision)
        assert table.action is not None
        table.action = Action(name, (*table.action.decisions, decision), table.action.used)


def finish_actions(table: Table) -> None:
    """Actions left untaken do nothing, but patients still make appointments after each."""
    while len(table.done) < table.rules.number(PER_ROUND):
        _begin(table, PASS)
    close_action(table)


def candidates(table: Table) -> Iterator[Decision]:
    """Every legal next decision, and some that `act` will refuse."""
    for deed in table.rules.all(Deed):
        if table.action and deed.action == table.action.name:
            yield from deed.options(table)
    yield from (ACTION(word=name) for name in NAMES)


def allowed(table: Table, decision: Decision) -> Table | None:
    """The table after a decision, its defaults taken, or None if it is illegal."""
    trial = table.copy()
    try:
        act(trial, decision)
    except Illegal:
        return None
    return trial
