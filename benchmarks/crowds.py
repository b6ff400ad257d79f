"""The large positions that the round benchmarks share: seeded crowds in one tower, or in random clinics."""

from __future__ import annotations

from collections import Counter
from itertools import product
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


def _people(people: dict[str, Counter[str]]) -> list[str]:
    crowds = {place: ", ".join(f"{n} {who}" for who, n in crowd.items()) for place, crowd in people.items()}
    return ["people:", *(f"  {place}: [{crowd}]" for place, crowd in crowds.items() if crowd), ""]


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
    room = f"capacity.parking-garage: {7 * times}, capacity.pre-admissions: {4 * times}, capacity.hospice: 16"
    return "\n".join([f"{TOWER}rules: {{{room}}}\nmaximize: {objective}", *_people(people)])


def _block(rng: Random, services: list[str]) -> dict[str, str]:
    """A floor for each service. Treatment rooms stand on every other space, so that no two are adjacent."""
    clinic = {}
    for floor, service in enumerate(services):
        spaces = list(product("ABC", (1, 2)))
        between = [(column, row) for column, row in spaces if (ord(column) + row + floor) % 2]
        hub = rng.choice(between)
        for space in spaces:
            other = f"{service} hub" if space == hub else "supply room"
            tile = other if space in between else "treatment room" + ", bed" * (rng.random() < 0.3)
            clinic["{}{}".format(*space) + f".{floor}" * (floor > 0)] = tile
    shaft = rng.choice(sorted(clinic))[:2]
    for space in rng.sample([space for space in clinic if space.startswith(shaft)], rng.choice((0, 2))):
        clinic[space] += ", conveyor"
    clinic[f"{rng.choice('ABC')}{rng.choice((1, 2))}.{len(services)}"] = "helipad"
    ground = rng.sample(["A3", "B3", "C3", "D1", "D2", "D3"], 6)
    return clinic | dict.fromkeys(ground[:1], "garden") | dict.fromkeys(ground[1:], "parking garage")


def scattered(seed: int, objective: str = "[income, -time]") -> str:
    """A random clinic of 18 modules with a helipad and 20 to 36 people, whose staff may start outside."""
    rng = Random(seed)
    clinic = _block(rng, services := rng.sample(SERVICES, 3))
    places = ["outside", *(space for space, tile in clinic.items() if "hub" in tile)]
    people: dict[str, Counter[str]] = {place: Counter() for place in (*places, "pre-admissions")}
    for _ in range(rng.randint(5, 9)):
        people[rng.choice(places)][f"{rng.choice(COLOURS)} doctor"] += 1
    for _ in range(rng.randint(5, 10)):
        people[rng.choice(places)]["nurse"] += 1
    for service in rng.sample(services * 4, rng.randint(9, 12)):
        people["pre-admissions"][f"{rng.choice(COLOURS)} {service} patient"] += 1
    people["outside"]["stretcher team"] = rng.randint(1, 2)
    people["hospice"] = +Counter(elder=rng.randint(0, 3))
    lines = [
        "players: 4\nexpansions: [stretcher bearers, beds, hospice]\nround: 4\nclinic:",
        *(f"  {space}: {tile}" for space, tile in clinic.items()),
        f"entrances: [{rng.choice(('A1 west', 'A2 west', 'B1 north', 'C1 north'))}]",
        f"rules: {{capacity.parking-garage: 7}}\nmaximize: {objective}",
    ]
    return "\n".join([*lines, *_people(people)])
