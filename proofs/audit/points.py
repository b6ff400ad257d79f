"""Rules that change the same number: clashes, order, dead rules, and gaps that a reading fills."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations, islice, product
from typing import Any

from clinic_solver.model.base import BASE
from clinic_solver.model.base.facts import LISTED, ROOM
from clinic_solver.model.base.seating import CAPACITY, SEAT, USE
from clinic_solver.model.base.treatments import FEE, NURSES
from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.kinds import PersonKind, Seat, TileKind
from clinic_solver.model.declarations.points import Fact, Meeting, Modifier, Point, Scene, Verb
from clinic_solver.model.declarations.procedures import Treatment
from clinic_solver.model.declarations.rules import MODIFIER_ORDER, Rules
from clinic_solver.model.declarations.sources import Rule, Standing, alternatives
from clinic_solver.model.expressions.terms import Cond, Num, equal, not_
from clinic_solver.model.state.position import Game, Position

from ..bench import dealt
from ..worlds import in_every_world, readings_of, under
from .amending import amended
from .findings import PLAYERS, Finding, Pair, Witness
from .probing import Facts, Probe, every_scene, piece_in
from .replaying import Resolved, told_apart
from .staging import staged

SCENES_STAGED = 6
TRIALS = 60
NAMED: tuple[type[Treatment | TileKind | PersonKind | Seat], ...] = (Treatment, TileKind, PersonKind, Seat)
Question = Callable[[Probe], Cond]


def _examples(pair: Pair, rules: Rules, question: Question, given: Facts | None = None) -> Iterator[Facts]:
    """The facts of each scene in which z3 can make the question hold."""
    for probe, test in pair.in_time(every_scene(rules, question, given)):
        if (model := pair.example(test, probe.unknowns)) is not None:
            yield probe.settled(model)


def _scene(rules: Rules, facts: Facts) -> Scene:
    return Scene(rules, facts, person=piece_in(rules, facts))


def _differ(x: Probe, point: Point, one: Rules, other: Rules) -> Cond:
    return not_(equal(x.under(one)[point], x.under(other)[point]))


def _witness(
    pair: Pair, rules: Rules, point: Point, one: Resolved, other: Resolved, scenes: Iterable[Facts]
) -> Witness | None:
    """None if there is no such scene. One that cannot be staged gives the two bare numbers."""
    bare = None
    for facts in islice(scenes, SCENES_STAGED):
        if witness := told_apart(rules, one, other, pair.in_time(islice(staged(rules, facts), TRIALS))):
            return witness
        where = ", ".join(f"{fact.name}={str(value).lower()}" for fact, value in facts.items())
        numbers = tuple(
            (r.name, f"{point.name} = {_scene(r.rules, facts)[point]} ({where})") for r in (one, other)
        )
        bare = bare or Witness(rules.game, dealt(rules, Position()), (), numbers, replayed=False)
    return bare


def _meet(pair: Pair, one: Modifier, other: Modifier) -> None:
    """Clash and order: with our ruling taken away, does it matter which of the two applies first?"""
    ruling = pair.rules().meeting(one, other)
    pair.questions += 1
    if ruling and ruling.rule.standing is Standing.BOOK:
        return

    def first(rules: Rules, early: Modifier, late: Modifier) -> Resolved:
        meeting = Meeting(MODIFIER_ORDER, one.point, early.rule.id, late.rule.id)
        name = f"{late.rule.id} wins" if late.verb is Verb.SET else f"{early.rule.id}, then {late.rule.id}"
        return Resolved(name, amended(rules, without=[ruling], adding=[meeting]))

    def matters(rules: Rules) -> Question:
        forward, backward = first(rules, one, other).rules, first(rules, other, one).rules
        forward.used = backward.used = rules.used
        return lambda x: (
            (applies := one.when(x)) is not False
            and (applies := applies & other.when(x)) is not False
            and applies & _differ(x, one.point, forward, backward)
        )

    def witness(rules: Rules) -> Witness | None:
        scenes = _examples(pair, rules, matters(rules))
        return _witness(pair, rules, one.point, first(rules, one, other), first(rules, other, one), scenes)

    searches = (in_every_world(pair.rules(players), witness) for players in PLAYERS)
    if found := next((found for search in searches for _, found in search if found), None):
        clash = one.verb is other.verb is Verb.SET
        what = "both set" if clash else "give different results in different orders for"
        text = f"{one.rule.id} and {other.rule.id} {what} '{one.point.name}'"
        kind = "clash" if clash else "order"
        pair.findings.append(
            Finding(kind, (one.rule, other.rule), text, found, ruling.rule if ruling else None)
        )


def meetings(pair: Pair) -> None:
    couples = list(product(pair.one.all(Modifier), pair.other.all(Modifier)))
    if BASE in (pair.one, pair.other):
        couples += combinations(pair.all(Modifier), 2)
    for one, other in couples:
        if one.point is other.point and one.rule is not other.rule:
            _meet(pair, one, other)


def _points(page: Expansion) -> list[Point]:
    return list(
        dict.fromkeys([*(m.point for m in page.all(Modifier)), *[FEE, NURSES] * bool(page.all(Treatment))])
    )


def reads(pair: Pair, page: Expansion, point: Point) -> tuple[set[Fact[Any]], set[Point]]:
    """The facts and the points that a point reads, with this one page in play."""
    if (page, point) in pair.learnt:
        known: tuple[set[Fact[Any]], set[Point]] = pair.learnt[page, point]
        return known
    facts: set[Fact[Any]] = set()
    points: set[Point] = set()
    rules = Rules(Game(() if page is BASE else (page,), PLAYERS[0]), BASE)

    def every(trial: Rules) -> list[tuple[Probe, Num]]:
        return list(pair.in_time(every_scene(trial, lambda x: x[point])))

    for _, scenes in in_every_world(rules, every):
        for probe, _ in scenes:
            facts.update(probe.given)
            points.update(probe.points)
    pair.learnt[page, point] = facts, points
    return facts, points


def shared_points(pair: Pair) -> list[Point]:
    """The points of either page that the other changes, or for whose facts it has new words."""
    rules, found = pair.rules(), []
    for own, other in pair.both_ways:
        alone = pair.rules(only=own)
        for point in _points(own):
            facts, points = reads(pair, own, point)
            new_words = any(f.words and set(f.words(rules)) != set(f.words(alone)) for f in facts)
            if new_words or points & {m.point for m in other.all(Modifier)}:
                found.append(point)
    return list(dict.fromkeys(found))


def _dead(pair: Pair, own: Expansion, other: Expansion, found: Modifier | Seat) -> None:
    """Dead rule: it has an effect in some scene by itself, and in none beside the other page."""
    point = found.point if isinstance(found, Modifier) else CAPACITY
    rivals = [m for m in other.all(Modifier) if m.point in reads(pair, own, point)[1]]
    given: Facts = {}
    if isinstance(found, Seat):
        given = {SEAT: found.name, USE: found.use, LISTED: 1, **({ROOM: found.room} if found.room else {})}

    def effect(rules: Rules) -> Question:
        if isinstance(found, Seat):
            return lambda x: x.under(rules)[CAPACITY] > 0
        bare = amended(rules, without=[found])
        return lambda x: found.when(x.under(rules)) is not False and _differ(x, point, rules, bare)

    def alive(rules: Rules) -> bool:
        return next(_examples(pair, rules, effect(rules), given), None) is not None

    pair.questions += bool(rivals)
    for world, lives in in_every_world(pair.rules(), alive) if rivals else ():
        if lives or any(alive(under(pair.rules(players), world)) for players in PLAYERS[1:]):
            continue
        rules = under(pair.rules(), world)
        alone = Resolved(f"{found.rule.id} holds", amended(rules, without=rivals))
        scenes = _examples(pair, rules, effect(alone.rules), given)
        if witness := _witness(pair, rules, point, Resolved(f"{other.title} holds", rules), alone, scenes):
            known = {rule.id: rule for page in rules.pages for rule in page.all(Rule)}
            changed = [known[id] for id, option in world.items() if option != alternatives(known[id])[0]]
            text = f"{found.rule.id} never has an effect beside {other.title}"
            text += "".join(f", if {rule.id} is read as {world[rule.id]}" for rule in changed)
            ruling = next(iter(changed), None) or pair.settlement(found.rule, rivals[0].rule)
            pair.findings.append(Finding("dead rule", (found.rule, rivals[0].rule), text, witness, ruling))
            return


def dead_rules(pair: Pair) -> None:
    for own, other in pair.both_ways:
        declared: list[Modifier | Seat] = [*own.all(Modifier), *own.all(Seat)]
        for found in declared if other is not BASE else ():
            _dead(pair, own, other, found)


def _without_words(x: Probe, alone: Rules) -> Probe:
    """The nearest scene that one page could meet by itself."""
    twin = x.under(alone)
    twin.given = {f: f.default if f.words and v not in f.words(alone) else v for f, v in x.given.items()}
    twin.forks, twin.words_of = [], alone
    return twin


def _behind(page: Expansion, point: Point, facts: Facts, *readings: Rules) -> Rule | None:
    """The page's rule in this scene: one that changes the number, or that brings a word or a fitting."""
    changes = [m for m in page.all(Modifier) if m.point is point]
    active = [m.rule for m in changes if any(m.when(_scene(rules, facts)) for rules in readings)]
    words = [fact.name if value is True else value for fact, value in facts.items()]
    named = [found.rule for sort in NAMED for found in page.all(sort) if found.name in words]
    return next(iter([*active, *named]), None)


def _open(pair: Pair, own: Expansion, other: Expansion, point: Point, reading: Rule) -> bool:
    """Gap: does this reading of one page decide a number in a scene only because the other page is there?"""
    rules, alone = pair.rules(), pair.rules(only=own)
    default, *options = alternatives(reading)
    for option in options:
        ours, theirs = (
            Resolved(f"{reading.id}={o}", under(rules, {reading.id: o})) for o in (default, option)
        )
        theirs_alone = under(alone, {reading.id: option})

        def newly_matters(x: Probe, theirs: Rules = theirs.rules, theirs_alone: Rules = theirs_alone) -> Cond:
            matters = _differ(x, point, rules, theirs)
            return matters is not False and matters & not_(
                _differ(_without_words(x, alone), point, alone, theirs_alone)
            )

        scenes = list(islice(_examples(pair, rules, newly_matters), SCENES_STAGED))
        if witness := _witness(pair, rules, point, ours, theirs, scenes):
            rule = _behind(own, point, scenes[0], rules, theirs.rules) or reading
            newcomer = _behind(other, point, scenes[0], rules, theirs.rules) or point.rule
            text = f"the books leave '{point.name}' open where {rule.id} meets {newcomer.id}"
            pair.findings.append(Finding("gap", (rule, newcomer), text, witness, reading))
            return True
    return False


def open_questions(pair: Pair) -> None:
    rules = pair.rules()
    settled = {*(meeting.rule for meeting in rules.all(Meeting)), *(f.ruling for f in pair.findings)}
    for point in shared_points(pair):
        pair.questions += 1
        rules.used.clear()
        for _ in pair.in_time(every_scene(rules, partial(Probe.steps, point=point))):
            pass
        for (own, other), reading in product(pair.both_ways, list(rules.used.values())):
            still_open = readings_of(reading) and reading not in settled and reading.id not in pair.settings
            if still_open and other is not BASE and reading in own.declarations:
                settled |= {reading} if _open(pair, own, other, point, reading) else set()
