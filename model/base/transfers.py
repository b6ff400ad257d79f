"""Free moves outside the Move step, for rules that send people to any module with room."""

from __future__ import annotations

from collections.abc import Mapping

from clinic_solver.model.expressions.terms import Num, all_of, high, implies, known, not_, total, within
from clinic_solver.model.referee.decisions import Answers, Choice, Decision, Form
from clinic_solver.model.referee.table import Table
from clinic_solver.model.state.board import Space
from clinic_solver.model.state.pieces import Person

from .seating import fits, most, overfull, room_for


def transfer(
    table: Table,
    form: Form,
    person: Person,
    origin: Space,
    n: Num,
    ends: Mapping[Space, Person],
    spare: Num = 0,
) -> Num:
    """Places `n` people who are off the table, each as the piece that `ends` gives for the module.

    All but `spare` of them must go if there is room, by default to the first module that has it.
    Gives how many did not go.
    """
    survey = table.survey
    options = {
        form(who=person, origin=origin, place=end): int(min(high(n), room))
        for end, piece in ends.items()
        if (room := most(survey, end, piece, entering=True))
    }

    def first_with_room(written: Answers) -> Answers:
        added: dict[Decision, Num] = {}
        for decision in options:
            end, piece = decision.space, ends[decision.space]
            while known(total([*written.values(), *added.values()])) < known(n - spare):
                crowd = table.at(end)
                crowd[piece] = crowd.get(piece, 0) + written.get(decision, 0) + added.get(decision, 0)
                if not room_for(survey, end, crowd, {}, piece, False):
                    break
                added[decision] = added.get(decision, 0) + 1
        return added

    def covers(written: Decision) -> bool:
        return person.answers_to(written.person) and written.origin in (None, origin)

    answers = table.choose(Choice((form,), options, covers, first_with_room))
    left = n - total(answers.values())
    table.require(left >= 0, form.rule, f"{origin} has too few of the {person} to send", origin)
    for decision, sent in answers.items():
        end, piece = decision.space, ends[decision.space]
        table.put(piece, end, sent)
        holds = implies(sent > 0, fits(survey, end, table.at(end), {piece: sent}, False))
        if holds is False and fits(survey, end, table.at(end), {piece: sent}) is False:
            raise overfull(survey, end, table.at(end), {piece: sent})
        table.require(holds, form.rule, f"{end} has no room for the {person}", end)
    all_full = all_of(
        not_(room_for(survey, d.space, table.at(d.space), {}, ends[d.space], False)) for d in options
    )
    table.require(
        implies(left > spare, all_full), form.rule, f"the {person} must go where there is room", origin
    )
    return within(left, 0, high(n))
