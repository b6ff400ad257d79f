"""The baseline for a round: one Boolean for each person and place, most income and then least time.

It takes the parsed file and the trip times from the product, and states the rules of Move and patient
care for the positions of `crowds` by itself.
"""

from __future__ import annotations

from ortools.sat.python import cp_model

import clinic_solver
from clinic_solver.model.base.movement import find_route

FEES = (8, 12, 20, 32)
GARDEN, ELDER_FEE, RENT = 2, 10, 2
TIME_WEIGHT = 1000


def plain_round(text: str, workers: int) -> tuple[int, int]:
    """The best income, and the least time that earns it."""
    scenario = clinic_solver.load(text)
    survey = scenario.rules().survey(scenario.position.clinic)
    everyone = [
        (p, at) for at, crowd in scenario.position.people.items() for p, n in crowd.items() for _ in range(n)
    ]
    rooms = {space: room for space, room in survey.rooms.items() if room.kind.family == "treatment room"}
    hubs = [space for space, kind in survey.modules.items() if kind.service]
    model = cp_model.CpModel()
    ends, rides, time, income = {}, [], [], []

    for i, (person, start) in enumerate(everyone):
        if person.kind == "stretcher team":
            continue
        useful = {s: room for s, room in rooms.items() if room.works or start == "outside"}
        places = [s for s, room in useful.items() if person.service in (None, room.service)]
        places += hubs if person.kind in ("doctor", "nurse") else [start]
        for place in places:
            ends[i, place] = there = model.new_bool_var("")
            if place == start:
                income += [RENT * there] * (place == "hospice")
                continue
            walk = find_route(survey, person.kind, [start, place]).time
            time.append(walk * there)
            if person.kind == "patient":
                rides.append(ride := model.new_bool_var(""))
                model.add_implication(ride, there)
                time.append(
                    (find_route(survey, "patient", [start, place], "stretcher team").time - walk) * ride
                )
        model.add_exactly_one(ends[i, place] for place in places)
    model.add(sum(rides) <= sum(person.kind == "stretcher team" for person, _ in everyone))

    for space, room in rooms.items():
        doctors, nurses, patients, elders = (
            [i for i, (person, _) in enumerate(everyone) if person.kind == kind and (i, space) in ends]
            for kind in ("doctor", "nurse", "patient", "elder")
        )
        seats, bonus = 2 + ("bed" in room.fittings), GARDEN * len(list(survey.near(space, "garden", True)))
        guests = sum(ends[i, space] for i in patients + elders)
        model.add(guests <= seats)
        model.add(sum(ends[i, space] for i in doctors) <= seats)
        treats = {(d, p): model.new_bool_var("") for d in doctors for p in patients}
        for i in doctors + patients:
            model.add(sum(t for pair, t in treats.items() if i in pair) <= ends[i, space])
        busy = [abs(everyone[d][0].level - everyone[p][0].level) * t for (d, p), t in treats.items()]
        income += [(FEES[everyone[p][0].level] + bonus) * t for (_, p), t in treats.items()]
        for i in elders:
            busy.append(nursed := model.new_bool_var(""))
            model.add_implication(nursed, ends[i, space])
            model.add(guests <= 1).only_enforce_if(nursed)
            income.append((ELDER_FEE + bonus) * nursed)
        model.add(sum(busy) <= sum(ends[i, space] for i in nurses))

    model.maximize(TIME_WEIGHT * sum(income) - sum(time))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = workers
    assert solver.solve(model) == cp_model.OPTIMAL
    return solver.value(sum(income)), solver.value(sum(time))
