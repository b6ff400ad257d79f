"""`solve` against a second implementation of the round, on random mixes of twenty expansions."""

from random import Random

import pytest
from second_reading import Round
from tabletop import Tabletop

COLOURS = ("white", "yellow", "orange", "red")
SERVICES = ("psychiatry", "cardiology")
PEOPLE = {
    "stretcher bearers": ["stretcher team"],
    "hospice": ["elder", "nurse"],
    "janitors": ["janitor"],
    "pharmacy": ["capsule", "nurse"],
    "surgeon": ["surgeon"],
    "ceo": ["ceo", "orderly"],
    "obstetrics": ["pregnant woman", "doctor"],
    "obesity institute": ["obese patient"],
    "new special modules": ["nurse"],
}
FITTINGS = {"coffeemaker": "coffeemaker", "fire extinguishers": "fire extinguisher"}
OTHERS = ["beds", "medical scanner", "satellite tv", "underground utility work", "icu", "morgue"]
EXPANSIONS = [*PEOPLE, *FITTINGS, *OTHERS, "the virus", "amenities", "pillars"]
ZONES = {
    "patient": ["pre-admissions"] * 2,
    "obese patient": ["pre-admissions"],
    "elder": ["hospice"],
    "capsule": [],
}
OBJECTIVES = (["income", "-time"], ["money", "-time"], ["score", "money", "-time"])


def random_tiles(rng, on):
    specials = ["operating room", "outpatient services", "laboratory", *["icu"] * 3 * ("icu" in on)]
    specials += ["resuscitation", "emergency room", "radiology"] * 2 * ("new special modules" in on)
    special = "operating room" if "surgeon" in on else rng.choice(specials)
    tiles = {(0, 0, 0): ["psychiatry hub"], (1, 0, 0): ["treatment room"], (2, 0, 0): ["supply room"]}
    tiles |= {(0, 1, 0): [special], (2, 0, 1): ["treatment room"], (1, 0, 1): [rng.choice(SERVICES) + " hub"]}
    modules = list(tiles)
    for space in rng.choice([[], [(0, 0, 0), (2, 0, 0), (2, 0, 1)], [(1, 0, 0), (1, 0, 1)]]):
        tiles[space].append("conveyor")
    for name in (name for name in FITTINGS if name in on):
        tiles[rng.choice(modules)].append(FITTINGS[name])
    tiles[1, 0, 0] += ["bed"] * ("beds" in on)
    tiles[0, 0, 0] += ["medical scanner"] * ("medical scanner" in on)
    extras = {
        (2, 0, 2): "satellite tv" in on and "satellite dish",
        (1, 0, 2): rng.random() < 0.3 and "helipad",
        (1, 1, 0): "utility work" if "underground utility work" in on else rng.random() < 0.5 and "garden",
        (2, 1, 0): "morgue" in on and "morgue",
    }
    return tiles | {space: [name] for space, name in extras.items() if name}


def random_round(rng, size):
    on = rng.sample(EXPANSIONS, rng.randint(2, 7))
    entrance = rng.choice([(0, 0, 0), (2, 0, 0), (3, 0, 0)])
    virus = rng.sample(SERVICES, rng.randint(0, 1)) if "the virus" in on else []
    game = Round(on, random_tiles(rng, on), entrance, [], virus)
    own = [kind for name in on for kind in PEOPLE.get(name, ())]
    kinds = [
        "patient",
        "doctor",
        *rng.choices([*own, *own, "patient", "patient", "doctor", "nurse"], k=size - 2),
    ]
    for kind in kinds:
        colour = rng.randrange(4) if kind in ("patient", "doctor", "capsule") else 0
        person = (kind, colour, rng.choice((*SERVICES, "psychiatry")) if kind == "patient" else "")
        rooms = [s for s in game.modules if game.holds(s, (*(p for at, p in game.people if at == s), person))]
        places = [
            *ZONES.get(kind, ["outside"]),
            *rng.sample(rooms, min(len(rooms), kind != "stretcher team")),
        ]
        if kind != "ceo" or all(p != person for _, p in game.people):
            game.people.append((rng.choice(places), person))
    return game


def typed(game, money):
    def name(place):
        return place if isinstance(place, str) else f"{'ABCD'[place[0]]}{place[1] + 1}.{place[2]}"

    people = {}
    for place, (kind, colour, service) in game.people:
        shade = COLOURS[colour] if kind in ("patient", "doctor", "capsule") else ""
        people.setdefault(name(place), []).append(f"{shade} {service} {kind}")
    clinic = {name(space): ", ".join(tile) for space, tile in game.tiles.items()}
    entrances = [f"{name(game.entrance)} north"]
    return Tabletop(
        *game.on, clinic=clinic, entrances=entrances, people=people, virus=game.virus, money=money
    )


def compare(seed, size=4):
    rng = Random(seed)
    game, money = random_round(rng, size), rng.choice((0, 15))
    results = list(game.results(money))
    for objectives in OBJECTIVES:

        def gains(values, objectives=objectives):
            return [-values[name[1:]] if name[0] == "-" else values[name] for name in objectives]

        best = typed(game, money).best(*objectives)
        assert gains(best.result.values) == max(map(gains, results)), (objectives, best.play)


@pytest.mark.parametrize("seed", range(25))
def test_solve_finds_the_same_best_round(seed):
    compare(seed)
