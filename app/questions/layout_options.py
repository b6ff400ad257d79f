"""The clinics that a layout answer sets side by side."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from clinic_solver.model.declarations.kinds import Site, Target
from clinic_solver.model.referee.playing import Outcome
from clinic_solver.model.state.board import Street
from clinic_solver.model.state.survey import Survey
from clinic_solver.model.text.words import counted

from ..model.budget import Budget
from ..solvers.layout import comparing
from ..solvers.layout.best import best_layout
from ..solvers.layout.outset import Outset
from ..solvers.layout.request import Pin, Request
from ..solvers.layout.unsatisfiable import reasons
from ..solvers.plan import Plan
from .layout_results import Option, option

_EXPLAINING_SECONDS = 20  # each for the reasons and for the nearest clinic


@dataclass(frozen=True)
class Comparison:
    heading: str = ""
    options: list[Option] = field(default_factory=list)
    notes: tuple[str, ...] = ()
    complete: bool = True  # False if time ran out before all of it was proven
    verdict: str = ""  # what a player should make of it


def proven(plans: list[Plan]) -> bool:
    return all(plan.status in ("optimal", "impossible") for plan in plans)


def _standing(pin: Pin, survey: Survey) -> int:
    """How many of a pin's kinds are in its place."""
    if isinstance(pin.place, Street):
        return pin.place in survey.clinic.entrances
    kind, tile = survey.kinds.get(pin.place), survey.clinic.tiles.get(pin.place)
    return sum(name in pin.kinds for name in (kind and kind.name, *(tile.fittings if tile else ())))


def _kept(pin: Pin, outcome: Outcome) -> bool:
    before, after = outcome.table.rules.survey(outcome.start.clinic), outcome.table.survey
    return _standing(pin, after) > 0 if pin.wanted else _standing(pin, after) <= _standing(pin, before)


def _misses(request: Request, outcome: Outcome) -> list[str]:
    found, rules = [], outcome.table.rules
    for condition in request.require:
        if condition.condition(outcome.quantities):
            continue
        shapes = [shape for target in rules.all(Target) for shape in target.shapes(rules)]
        if condition.text.lower() == "card_met" and shapes:
            filled = {space for space, kind in outcome.table.survey.kinds.items() if kind.site is Site.STOREY}
            empty = min((sorted(shape - filled) for shape in shapes), key=len)
            found.append(f"leaves the card's {', '.join(map(str, empty))} empty")
        else:
            values = ", ".join(
                f"{name} is {outcome.quantities.name(name)}" for name in sorted(condition.names)
            )
            found.append(f"misses {condition}" + f" ({values.lower()})" * bool(values))
    return found + [f"ignores that {pin.words}" for pin in request.pins if not _kept(pin, outcome)]


def nearest(outset: Outset, request: Request, budget: Budget) -> Comparison:
    plan = best_layout(outset, replace(request, lenient=True), budget)
    if plan.outcome is None:
        return Comparison(notes=("No nearest clinic was found in the time.",) * (plan.status == "unknown"))
    return Comparison(
        "The nearest that is possible", [option("nearest", plan, "; ".join(_misses(request, plan.outcome)))]
    )


def explained(outset: Outset, request: Request, plan: Plan, budget: Budget) -> tuple[Plan, Comparison]:
    """For a request that building cannot meet: why not, and the nearest clinic."""
    if not plan.reasons:
        share = budget.share(0.5, seconds=_EXPLAINING_SECONDS)
        why, notes = reasons(outset, replace(request, any_play=True), share)
        plan = replace(plan, reasons=why, notes=(*plan.notes, *notes))
    return plan, nearest(outset, request, budget.share(seconds=_EXPLAINING_SECONDS))


def frontier(outset: Outset, request: Request, budget: Budget) -> Comparison:
    plans = list(comparing.frontier(outset, request, budget))
    found = [option("", plan) for plan in plans[:-1]]
    # A point that was not proven may be beaten by a later one.
    kept = [
        o
        for at, o in enumerate(found)
        if all(o.values["cost"] < later.values["cost"] for later in found[at + 1 :])
    ]
    notes = () if proven(plans[-1:]) else ("Time ran out: the frontier may go on beyond its last line.",)
    options = [replace(point, label=f"${point.values['cost']}") for point in kept]
    return Comparison("The best layout_score at each cost", options, notes, proven(plans))


def top(outset: Outset, request: Request, first: Plan, count: int, budget: Budget) -> Comparison:
    assert first.outcome is not None
    plans = [first, *comparing.runners_up(outset, request, first.outcome, count - 1, budget)]
    options = [option(str(rank), plan) for rank, plan in enumerate(plans, 1) if plan.outcome]
    why = "no other really differs" if proven(plans[-1:]) else "time ran out"
    notes = (f"Only {counted(len(options), 'layout')} listed: {why}.",) if len(options) < count else ()
    return Comparison("Layouts that really differ", options, notes, proven(plans))


def worth(outset: Outset, request: Request, met: Plan, budget: Budget) -> Comparison:
    """`points` is the layout's score, plus the popularity that the money it saves would buy."""
    if met.outcome is None:
        open_question = "building alone cannot meet the card" if met.reasons else "no clinic was found"
        remark = "the card cannot be met" if met.status == "impossible" else open_question
        return Comparison("Is the card worth it?", [option("meet", met, remark)], (), proven([met]))
    values, price = met.outcome.quantities.values(), comparing.popularity_price(outset)
    money, points = values["cost"], values["layout_score"]
    missed = comparing.missing_the_card(outset, request, money, budget)
    if missed.outcome is None:
        remark = f"no clinic for ${money} misses it" if missed.status == "impossible" else "none was found"
        options = [option("meet", met, points=points), option("miss", missed, remark)]
    else:
        other = missed.outcome.quantities.values()
        saved = (money - other["cost"]) // price
        rival = other["layout_score"] + saved
        lead = f"{abs(points - rival)} {'more' if points > rival else 'less'}"
        verdict = f"{lead} than missing it with the same ${money}"
        options = [
            option("meet", met, verdict if points != rival else "level with missing it", points=points),
            option("miss", missed, f"the money saved buys {saved} popularity" if saved else "", points=rival),
        ]
    return Comparison("Is the card worth it?", options, (), proven([met, missed]))


def ranked(cards: dict[str, Comparison], price: int) -> Comparison:
    """Best first, by `points`: the score with the card met, less the popularity that its cost would buy."""

    def net(name: str) -> tuple[bool, int, int]:
        values = cards[name].options[0].values
        return (
            bool(values),
            price * values.get("layout_score", 0) - values.get("cost", 0),
            -values.get("cost", 0),
        )

    options = []
    for name in sorted(cards, key=net, reverse=True):
        met = cards[name].options[0]
        values = {**met.values, "points": net(name)[1] // price} if met.values else {}
        options.append(replace(met, label=name, values=values))
    note = f"Cards are ranked by layout_score, less 1 point for each ${price} spent, the price of popularity."
    note += " That leaves out their upkeep."
    complete, best = all(c.complete for c in cards.values()), options[0]
    verdict = (
        f"By building alone, '{best.label}' is the best card, and the clinic shown is for it. "
        "Whole games may rank them otherwise: a large card takes money and actions that earn points too."
    )
    return Comparison("The cards, best first", options, (note,), complete, verdict * bool(best.values))
