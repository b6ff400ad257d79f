"""The adviser's findings in a player's terms: each play with its figures, and a line on why."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from statistics import fmean, stdev

from clinic_solver.model.base.actions import ACTION, PASS
from clinic_solver.model.base.business import BUY, DEBT
from clinic_solver.model.base.care import TREAT, TREAT_NOBODY
from clinic_solver.model.expressions.terms import known
from clinic_solver.model.referee.script import ROUND
from clinic_solver.model.state.position import Clinic
from clinic_solver.model.text.sentences import sentence
from clinic_solver.model.text.words import counted
from clinic_solver.solvers.game.advice.adviser import Appraisal
from clinic_solver.solvers.game.advice.situation import Play, Situation, beyond
from clinic_solver.solvers.game.advice.trials import Trial
from clinic_solver.solvers.game.problem import Problem
from clinic_solver.solvers.game.search.nodes import without_cars

from ..results import Result

CLOSE = "The runner-up is as good, as far as these deals can tell."
_FEW, _NOISE = 5, 2.5  # fewer deals cannot show their own spread, which is then taken as so many points
_LAG = 2  # points of penalty that show a line to be slower towards the goal


@dataclass(frozen=True)
class Advice:
    play: tuple[str, ...]
    reached: int  # deals in which a game that begins so met every condition, or had not ended
    mean: float | None  # of the first objective, over those deals
    error: float | None = None  # the standard error of that mean
    behind: float | None = None  # the first play, deal for deal
    behind_error: float | None = None
    summary: str = ""  # the play without its parking, or 'pass'
    earns: str = ""
    risks: str = ""
    intends: str = ""
    why: str = ""  # those three, as one line
    # The play and the rest of a middling game that met the conditions, and the clinic that it ended with.
    _line: Play = field(default=(), repr=False, compare=False)
    _clinic: Clinic | None = field(default=None, repr=False, compare=False)

    @property
    def worse(self) -> bool:
        """Whether it is behind by more than chance could account for."""
        least = _NOISE / self.reached**0.5 if 0 < self.reached < _FEW else 0
        return (self.behind or 0) > 2 * max(self.behind_error or 0, least)


@dataclass(frozen=True, kw_only=True)
class AdvisedResult(Result):
    samples: int = 0  # deals that were played
    played_out: bool = False  # to the end; otherwise the figures are forecasts of the score
    objective: str = ""
    conditions: tuple[str, ...] = ()  # what a deal had to meet
    advice: tuple[Advice, ...] = ()  # best first
    yours: Advice | None = None  # the move that the player offered
    seat: str | None = None


def _estimate(values: Sequence[float]) -> tuple[float | None, float | None]:
    """The mean and its standard error."""
    if not values:
        return None, None
    return round(fmean(values), 1) + 0.0, round(stdev(values) / len(values) ** 0.5, 1) if values[1:] else None


def _share(count: int, deals: int) -> str:
    return "" if count == deals else f" in {count} of {deals} deals"


def _summary(situation: Situation, play: Play) -> str:
    steps = [sentence(d) for d in without_cars(play) if d.form not in (ACTION, TREAT_NOBODY)]
    if steps and ACTION(word=PASS) not in play:
        return "; ".join(steps)
    if situation.step == "actions":
        return "; ".join([*steps, PASS]) if any(d.form is ACTION for d in play) else "end the action"
    return "nothing more" if situation.decided else "do nothing"


def _earns(situation: Situation, appraisal: Appraisal) -> str:
    before, after = situation.table.accounts, appraisal.table.accounts
    money, popularity, time = (known(after[name] - before[name]) for name in ("money", "popularity", "time"))
    incomes = [trial.income for trial in appraisal.trials if trial.income is not None]
    income = f"{'about ' * (len(set(incomes)) > 1)}${fmean(incomes or [0]):.0f}"
    acting = situation.step in ("setup", "actions")
    parts = [f"{'brings' if money > 0 else 'costs'} ${abs(money)}"] * (acting and money != 0)
    parts += [f"{'leads to' if acting else 'earns'} {income} this round"] * any(incomes)
    parts += [f"{'gains' if popularity > 0 else 'loses'} {abs(popularity)} popularity"] * (popularity != 0)
    parts += [f"takes {time} time"] * (time > 0)
    return ", ".join(parts + [f"leaves ${after['money']}"] * (not acting))


def _risks(appraisal: Appraisal, first: Appraisal) -> str:
    trials, deals = appraisal.trials, len(appraisal.trials)
    deadly, missed = sum(t.deaths > 0 for t in trials), sum(t.finished and t.value is None for t in trials)
    lag = sum(own.lag - best.lag for own, best in zip(trials, first.trials, strict=True) if not own.finished)
    parts = [f"a patient dies{_share(deadly, deals)}"] * (deadly > 0)
    parts += ["bills go unpaid"] * any(entry.rule is DEBT for entry in appraisal.table.ledger)
    parts += [f"the goal is missed{_share(missed, deals)}"] * (missed > 0)
    return ", ".join(parts + ["it is slower towards the goal"] * (lag > _LAG * deals))


def _next_step(trial: Trial) -> tuple[str, str]:
    """The sort of step that followed the play, and what was done in it."""
    rest = [d for d in takewhile(lambda d: d.form is not ROUND, trial.line) if d.form is not BUY]
    opener = next((at for at, d in enumerate(rest) if d.form is ACTION), None)
    if opener is None:
        treated = sum(d.count for d in rest if d.form is TREAT)
        return "treat", counted(treated, "patient") if treated else "nobody"
    deeds = takewhile(lambda d: d.form is not ACTION and d.form.step == "actions", rest[opener + 1 :])
    named = Counter(str(d.thing or d.who) for d in deeds if d.thing or d.who)
    things = " and ".join(name if n == 1 else counted(n, name) for name, n in sorted(named.items()))
    return (str(rest[opener].word), things) if things else (PASS, "")


def _intends(trials: Sequence[Trial]) -> str:
    steps = [_next_step(trial) for trial in trials if trial.line]
    if not steps:
        return ""
    ((sort, count),) = Counter(sort for sort, _ in steps).most_common(1)
    ((detail, alike),) = Counter(detail for name, detail in steps if name == sort).most_common(1)
    if alike == count or sort == "treat":
        return f"{sort} {detail}".strip() + _share(alike, len(steps))
    return f"{sort}{_share(count, len(steps))}, most often {detail}"


def added(situation: Situation, appraisal: Appraisal) -> Play:
    """What the player has still to decide of it."""
    return beyond((taken.decision for taken in appraisal.taken), situation.decided)


def advice_on(
    situation: Situation, problem: Problem, appraisal: Appraisal, first: Appraisal, play: Sequence[str]
) -> Advice:
    """`first` is the best play, and `play` what to say for this one."""
    trials = appraisal.trials
    values = [trial.value for trial in trials if trial.value is not None]
    sign = problem.objectives[0].sign if played_out(first) else 1
    pairs = ((best.value, own.value) for best, own in zip(first.trials, trials, strict=True))
    leads = [sign * (best - own) for best, own in pairs if best is not None and own is not None]
    earns, risks, intends = _earns(situation, appraisal), _risks(appraisal, first), _intends(trials)
    told = (earns, risks and f"but {risks}", intends and f"next: {intends}")
    why = "; ".join(filter(None, told)) or "it costs nothing"
    met = sorted((t for t in trials if t.finished and t.value is not None), key=lambda trial: trial.key)
    middling = met[len(met) // 2] if met else Trial(())
    return Advice(
        tuple(play),
        len(values),
        *_estimate(values),
        *_estimate(leads),
        _summary(situation, added(situation, appraisal)),
        *(earns, risks, intends),
        f"{why[0].upper()}{why[1:]}.",
        (*(taken.decision for taken in appraisal.taken), ROUND(number=appraisal.table.round), *middling.line),
        middling.clinic,
    )


def played_out(appraisal: Appraisal) -> bool:
    return any(trial.finished for trial in appraisal.trials)


def is_close(advice: Sequence[Advice]) -> bool:
    """Whether chance could account for the lead of the first."""
    if len(advice) < 2 or advice[1].behind is None:
        return False
    return advice[0].reached - advice[1].reached <= 1 and not advice[1].worse
