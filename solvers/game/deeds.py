"""The actions of an agenda, played on a sketch."""

from __future__ import annotations

from clinic_solver.model.base.actions import ACTION
from clinic_solver.model.base.admit import ADMIT, SHIFTS
from clinic_solver.model.base.build import BUILD
from clinic_solver.model.base.hire import HIRE
from clinic_solver.model.referee.decisions import Decision
from clinic_solver.model.state.board import Place, Space
from clinic_solver.model.state.position import OUTSIDE, PRE_ADMISSIONS

from .agenda import Action, Build, Graduate, Round, Shift, Take
from .probes import placed
from .sketch import Sketch

Log = list[Decision] | None  # a search keeps none, since sentences are slow to make


def take_actions(sketch: Sketch, intended: Round, log: Log = None) -> Round:
    """Gives the round without the builds that came to nothing."""
    actions = list(intended.actions)
    for index in range(len(sketch.done), sketch.lore.actions):
        if (taken := take_action(sketch, actions[index], log)).name == "build":
            actions[index] = taken
    return Round(tuple(actions), intended.orders)


def take_action(sketch: Sketch, action: Action, log: Log = None) -> Action:
    """An action that has been taken too often gives way to an idle one."""
    if sketch.done.count(action.name) >= (most := sketch.lore.repeats):
        spare = [name for name in ("hire", "admit", "build") if sketch.done.count(name) < most]
        action = Action(spare[0] if spare else "pass")
    sketch.done += (action.name,)
    if log is not None and action.name != "pass":
        log.append(ACTION(word=action.name))
    if action.name == "build":
        action = _build(sketch, action, log)
    elif action.name == "hire":
        _hire(sketch, action, log)
    elif action.name == "admit":
        _admit(sketch, action, log)
    sketch.make_appointments()
    return action


def _build(sketch: Sketch, action: Action, log: Log) -> Action:
    lore, quota = sketch.lore, sketch.this_round
    kept: list[Build] = []
    components, room = 0, None
    for step in action.steps:
        if not isinstance(step, Build) or not (built := lore.estate.build(sketch.plot, step)):
            continue
        kind, place, streets = lore.rules.tiles[step.kind], built.place, built.plot.streets
        follows = room and step.kind == "supply room" and isinstance(place, Space) and room.touches(place)
        bonus = kind.bonus == "once a round" and not quota.get("bonus")
        free = bool(follows or bonus or kind.bonus == "always")
        if (
            (not free and components >= lore.components)
            or quota.get(kind.once_a_round or "", 0) >= lore.one_a_round
            or sum(other.kind == step.kind for other in kept) >= kind.per_action
        ):
            continue
        blocked = sketch.kerbside > len(streets) or len(sketch.pinned - streets) > sketch.driven_off
        if blocked or not sketch.afford(built.price):
            continue
        for group in filter(None, (kind.once_a_round, "bonus" if bonus else None)):
            quota[group] = quota.get(group, 0) + 1
        components += not free
        room = place if kind.earns_supply and isinstance(place, Space) else None
        sketch.plot, sketch.money = built.plot, sketch.money - built.price
        sketch.record("cost", built.price)
        kept.append(step)
        if log is not None:
            log.append(BUILD(thing=step.kind, place=place))
    sketch.record("build actions", 1)
    return Action("build", tuple(kept))


def _take_offer(sketch: Sketch, name: str, action: str, used: list[str], most: int, log: Log) -> None:
    offer = sketch.lore.markets[sketch.round][0].get(name)
    if offer is None or offer.action != action or len(used) + len(offer.tokens) > most:
        return
    taken = sketch.this_round if offer.restocked else sketch.taken
    clash = any(token in used for token in offer.tokens) if action == "hire" else used and not offer.tokens
    places = [space for space, kind in sketch.plot.modules.items() if kind.family == offer.place]
    place: Place = min(places) if places else offer.place
    if (
        clash
        or taken.get(name, 0) >= offer.stock
        or not sketch.can_park(offer.person)
        or (place == PRE_ADMISSIONS and not sketch.has_room_for(offer.person))
        or not sketch.afford(offer.price)
    ):
        return
    taken[name] = taken.get(name, 0) + 1
    used += offer.tokens or (["free"] if action == "admit" else [])
    sketch.money -= offer.price
    sketch.arrive(offer.person, place)
    if log is not None:
        log.append(placed(offer, place))


def _hire(sketch: Sketch, action: Action, log: Log) -> None:
    lore, row = sketch.lore, sketch.university
    used: list[str] = []
    for step in action.steps:
        if isinstance(step, str):
            _take_offer(sketch, step, "hire", used, lore.slots, log)
        elif isinstance(step, Graduate) and "doctor" not in used and len(used) < lore.slots and any(row):
            space = step.space if row[step.space] else next(i for i, doctor in enumerate(row) if doctor)
            doctor = row[space]
            if row.count(doctor) > 1:  # the referee takes the cheaper of two alike
                space = min((i for i in range(len(row)) if row[i] == doctor), key=lore.prices.__getitem__)
            if (
                doctor
                and sketch.can_park(doctor)
                and sketch.afford(price := lore.tuition[doctor.kind, space])
            ):
                used.append("doctor")
                row[space], sketch.money = None, sketch.money - price
                sketch.arrive(doctor, OUTSIDE)
                if log is not None:
                    log.append(HIRE(who=doctor))


def _take(sketch: Sketch, row: int, log: Log) -> bool:
    lore = sketch.lore
    patient = lore.admitted[sketch.rows[row][0], row] if sketch.rows[row] else None
    if not (patient and sketch.can_park(patient) and (lore.takes[row] or sketch.has_room_for(patient))):
        return False
    sketch.rows[row].pop(0)
    sketch.arrive(patient, OUTSIDE if lore.takes[row] else PRE_ADMISSIONS)
    if log is not None:
        log.append(ADMIT(who=patient))
    return True


def _admit(sketch: Sketch, action: Action, log: Log) -> None:
    lore, points = sketch.lore, sketch.lore.points[sketch.plot.gates]
    used: list[str] = []
    for step in action.steps:
        if isinstance(step, str):
            _take_offer(sketch, step, "admit", used, points + used.count("free"), log)
        elif len(used) - used.count("free") >= points:
            return
        elif isinstance(step, Take) and _take(sketch, step.row, log):
            used.append("point")
        elif isinstance(step, Shift) and _shift(sketch, step):
            used.append("point")
            if log is not None:
                form = SHIFTS[("left", "down", "up")[step.down]]
                log.append(form(word=lore.rows[step.row], number=lore.lengths[step.row] - step.rank))
    left = min(points - len(used) + used.count("free"), action.more)
    rows = [row for row, service in enumerate(lore.rows) if action.anyone or service in sketch.plot.services]
    while left and rows:
        row = max(rows, key=lambda row: len(sketch.rows[row]) + 9 * bool(lore.takes[row]))
        if _take(sketch, row, log):
            left -= 1
        else:
            rows.remove(row)


def _shift(sketch: Sketch, step: Shift) -> bool:
    lore, rank, level = sketch.lore, step.rank, step.row + step.down
    row = sketch.rows[step.row]
    if rank + (step.down == 0) >= len(row):
        return False
    if not step.down:
        row[rank], row[rank + 1] = row[rank + 1], row[rank]
    elif not 0 <= level < len(lore.rows) or lore.takes[level] or lore.takes[step.row]:
        return False
    elif rank < len(other := sketch.rows[level]):
        row[rank], other[rank] = other[rank], row[rank]
    elif rank < lore.lengths[level]:
        other.append(row.pop(rank))
    else:
        return False
    return True
