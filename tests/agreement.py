"""Forces a play that the referee accepted into CP-SAT and z3."""

import collections

from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.kinds import Counter
from clinic_solver.model.expressions.quantities import identifier
from clinic_solver.model.expressions.terms import all_of, equal, total
from clinic_solver.proofs.smt import Prover, Verdict
from clinic_solver.solvers.cpsat.running import maximize
from clinic_solver.solvers.round.model import RoundModel


def _pinned(model, outcome):
    """The condition that the unknowns spell this play."""
    taken, unknowns = collections.Counter(), {}
    for step in outcome.taken:
        taken[step.decision.once()] += step.decision.count
    for decision, times in model.unknowns.variables():
        unknowns.setdefault(decision, []).append(times)
    return all_of(equal(total(times), taken[decision]) for decision, times in unknowns.items())


def forced(rules, outcome):
    """Where the solvers differ from the referee on one round from Move: nothing, if all is well."""
    model = RoundModel(rules, outcome.start)
    values = outcome.quantities.values()
    unsearched = {identifier(counter.name) for counter in rules.all(Counter) if counter.on_boards}
    numbers = [name for name, value in values.items() if not isinstance(value, bool)]
    terms = {name: model.quantities.name(name) for name in numbers if name not in unsearched}
    pinned, faults = _pinned(model, outcome), []
    model.lowering.require(pinned)
    best = maximize(model.lowering, [], Budget(workers=1))
    if not best.found:
        return ["CP-SAT refuses the play"]
    faults += [f"CP-SAT's {name}" for name, term in terms.items() if best.value(term) != values[name]]
    same = [equal(term, values[name]) for name, term in terms.items()]
    if Prover().check(*model.table.constraints, pinned, *same) is not Verdict.SAT:
        faults.append("z3 refuses the play or its values")
    return faults
