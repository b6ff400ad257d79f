"""Every legal play of one round from Move, found by trying each answer on the referee."""

from itertools import combinations_with_replacement, product

from clinic_solver.model.base.admin import moments
from clinic_solver.model.declarations.procedures import MOMENTS
from clinic_solver.model.errors import Illegal
from clinic_solver.model.expressions.quantities import Quantities
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.decisions import Chooser
from clinic_solver.model.referee.playing import next_round, take_up


class TooLarge(Exception):
    """More plays than the caller is willing to wait for."""


def _counted(decisions):
    return {decision: decisions.count(decision) for decision in decisions}


def _answers(table, choice):
    """The limits that a choice suggests are the solver's; go past them, and let the referee refuse."""
    if table.step == "move" and all(d.who in table.people.get(d.origin, {}) for d in choice.options):
        groups = {}
        for decision in choice.options:
            groups.setdefault((decision.origin, decision.who), []).append(decision)
        each = [
            list(combinations_with_replacement([None, *options], known(table.people[origin][who])))
            for (origin, who), options in groups.items()
        ]
        return (_counted([d for part in parts for d in part if d]) for parts in product(*each))
    counts = product(*(range(most + 2) for most in choice.options.values()))
    return ({d: n for d, n in zip(choice.options, ns, strict=True) if n} for ns in counts)


class Fork(Exception):
    """A choice that the answers so far do not reach."""

    def __init__(self, answers):
        self.answers = answers


class Given(Chooser):
    def __init__(self, answers):
        self.answers = list(answers)

    def choose(self, table, choice):
        if not choice.options:
            return {}
        if not self.answers:
            raise Fork(_answers(table, choice))
        return self.answers.pop(0)


class Search:
    def __init__(self, most_tries):
        self.tries = most_tries

    def ends(self, table, moment, answers=()):
        self.tries -= 1
        if self.tries < 0:
            raise TooLarge
        trial = table.copy(Given(answers))
        try:
            trial.fire(moment)
        except Fork as fork:
            for more in fork.answers:
                yield from self.ends(table, moment, (*answers, more))
        except Illegal:
            return
        else:
            yield trial


def every_round(rules, position, most_tries=20_000):
    """The quantities at the end of each legal play."""
    search, tables = Search(most_tries), [take_up(rules, position)]
    for step in list(MOMENTS)[list(MOMENTS).index(position.step) :]:
        for table in tables:
            table.step, table.began = step, {place: dict(crowd) for place, crowd in table.people.items()}
        for moment in moments(tables[0]) if tables else ():
            tables = [end for table in tables for end in search.ends(table, moment)]
    ends = []
    for table in tables:
        table.step, table.chooser = "end", Chooser()
        next_round(table)
        ends.append(Quantities(table))
    return ends
