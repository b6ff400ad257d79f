"""The large positions that the round benchmarks share: one tower, filled with seeded crowds."""

from __future__ import annotations

from collections import Counter
from random import Random

COLOURS = ("white", "yellow", "orange", "red")
SERVICES = ("psychiatry", "cardiology", "ophthalmology", "orthopedics", "neurology")
TOWER = """\
players: 4
expansions: [stretcher bearers, beds, hospice, underground utility work, floor 4, coffeemaker]
round: 5
clinic:
  A1: psychiatry hub
  B1: treatment room, conveyor
  C1: supply room
  A2: treatment room, bed
  B2: supply room, coffeemaker
  A1.1: treatment room
  B1.1: cardiology hub
  C1.1: treatment room, bed
  A2.1: supply room
  B2.1: treatment room
  A1.2: ophthalmology hub, coffeemaker
  B1.2: treatment room
  A2.2: treatment room
  B2.2: supply room
  A1.3: treatment room, bed
  B1.3: orthopedics hub, conveyor
  A2.3: supply room
  B2.3: treatment room
  A1.4: neurology hub
  B1.4: treatment room
  A2.4: treatment room
  B2.4: supply room
  A3: garden
  D1: utility work
  B3: parking garage
  C2: parking garage
  C3: parking garage
  D2: parking garage
  D3: parking garage
entrances: [A1 west]
"""
HUBS = ("A1", "B1.1", "A1.2", "B1.3", "A1.4")


def crowded(seed: int, times: int = 1, objective: str = "[income, -time]") -> str:
    """22 modules, 8 doctors, 10 nurses and 14 patients, of whom 2 are elders; or `times` as many people."""
    rng = Random(seed)
    people: dict[str, Counter[str]] = {place: Counter() for place in (*HUBS, "pre-admissions")}
    for _ in range(8 * times):
        people[rng.choice(HUBS)][f"{rng.choice(COLOURS)} doctor"] += 1
    for _ in range(10 * times):
        people[rng.choice(HUBS)]["nurse"] += 1
    for service in rng.sample(SERVICES * 4 * times, 12 * times):
        people["pre-admissions"][f"{rng.choice(COLOURS)} {service} patient"] += 1
    people |= {"hospice": Counter(elder=min(2 * times, 16)), "outside": Counter({"stretcher team": 2})}
    lines = [
        f"  {place}: [{', '.join(f'{n} {who}' for who, n in crowd.items())}]"
        for place, crowd in people.items()
    ]
    room = f"capacity.parking-garage: {7 * times}, capacity.pre-admissions: {4 * times}, capacity.hospice: 16"
    return "\n".join([f"{TOWER}rules: {{{room}}}\nmaximize: {objective}", "people:", *lines, ""])
