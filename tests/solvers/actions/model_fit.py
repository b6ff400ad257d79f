"""Forces a round that the referee accepted into the relaxation of the actions."""

from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.question import BEST_SCORE
from clinic_solver.model.expressions.terms import all_of, equal
from clinic_solver.model.state.board import Street
from clinic_solver.solvers.actions.master import MasterCases, Question
from clinic_solver.solvers.actions.openings import alike, openings
from clinic_solver.solvers.cpsat.running import maximize

EXACT = ("money", "popularity", "income", "expenses", "cost", "treated", "deaths", "layout_score")


def _held(clinic, kind, spot):
    if isinstance(spot, Street):
        return int(spot in clinic.entrances)
    tile = clinic.tiles.get(spot)
    names = (tile.kind, *tile.fittings) if tile else ()
    return names.count(kind.name) + (kind.name == "parking" and "parking garage" in names)


def _pinned(master, outcome):
    after, values = outcome.table.clinic, outcome.quantities.values()
    builds = (
        equal(by[-1], int(_held(after, kind, spot) > copy))
        for (kind, spot, copy), by in master.builds.so_far.items()
    )
    same = (equal(master.quantities.name(name), values[name]) for name in EXACT)
    score, _, quickness = master.goals
    return all_of([*builds, *same, score >= values["score"], quickness >= -values["time"]])


def misfit(rules, position, outcome):
    """Nothing if some case takes the play at the referee's values; else what the model owns up to, if any."""
    gaps = []
    for group in alike(openings(rules, position)):
        shared = MasterCases(group, Question((), BEST_SCORE), Budget())
        for master in list(shared.cases()):
            gaps += master.gaps
            master.lowered().require(_pinned(master, outcome))
            if maximize(master.lowered(), [], Budget(), workers=1, linearization_level=0).found:
                return None
        gaps += shared.gaps
    return sorted(set(gaps)) or "the model refuses a legal play"
