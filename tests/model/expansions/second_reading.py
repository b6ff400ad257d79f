"""One round worked out a second time, straight from the rules, with none of the package's code.

It tries every way of moving and treating. It knows the default readings only, one building, and the
expansions that `test_second_reading.py` deals. A space is (column, row, floor), a tile is a list of
names, and a person is (kind, colour, service).
"""

from collections import Counter
from functools import cache
from itertools import combinations, product

FEES = (8, 12, 20, 32)
NURSE, ORDERLY, ELDER = (("nurse", 0, ""), ("orderly", 0, ""), ("elder", 0, ""))
WAGES = {"nurse": 1, "orderly": 1, "janitor": 1, "stretcher team": 1, "surgeon": 6, "ceo": 6}
WORTH = {"nurse": 1, "orderly": 1, "stretcher team": 2, "surgeon": 6, "ceo": 9}
ILL = ("patient", "elder", "pregnant woman", "obese patient")
OUTDOORS = ("garden", "utility work", "helipad", "satellite dish", "morgue")
SEATS = {  # doctors, patients, whether nurses fit
    "treatment room": (2, 2, True),
    "operating room": (1, 1, True),
    "icu": (1, 1, True),
    "resuscitation": (2, 1, True),
    "emergency room": (0, 1, True),
    "outpatient services": (1, 1, False),
    "radiology": (1, 1, False),
    "laboratory": (1, 0, False),
    "supply room": (0, 0, False),
}


def touch(a, b):
    return sum(abs(x - y) for x, y in zip(a, b, strict=True)) == 1


def count(people, *kinds):
    return sum(person[0] in kinds for person in people)


class Round:
    def __init__(self, expansions, tiles, entrance, people, virus):
        self.on, self.tiles, self.entrance, self.people, self.virus = (
            expansions,
            tiles,
            entrance,
            people,
            virus,
        )
        self.modules = [space for space, tile in tiles.items() if tile[0] not in OUTDOORS]
        for method in ("service", "times", "holds", "care"):
            setattr(self, method, cache(getattr(self, method)))

    def near(self, space, name):
        return sum(name in tile for other, tile in self.tiles.items() if touch(space, other))

    def service(self, space):
        if self.tiles[space][0] == "treatment room" and not self.near(space, "supply room"):
            return None
        beside = [s for s in self.modules if s == space or (touch(s, space) and s[2] == space[2])]
        return next((self.tiles[s][0][:-4] for s in beside if self.tiles[s][0].endswith(" hub")), None)

    def times(self, start, kind):
        """The least time to each space, by relaxing every edge until nothing improves."""
        ground = [(c, r, 0) for c in range(4) for r in range(3)]
        spaces = {s for s in ground if "utility work" not in self.tiles.get(s, ())} | set(self.modules)

        def enter(space):
            tile = self.tiles.get(space, ())
            pace = 2 if kind in ("elder", "obese patient") else 1
            return (0 if "coffeemaker" in tile else pace) + ("fire extinguisher" in tile)

        pads = [(c, r, f - 1) for (c, r, f), tile in self.tiles.items() if "helipad" in tile]
        best = {start: 0}
        if isinstance(start, str):
            gates = [self.entrance] if kind == "elder" else [self.entrance, *pads]
            best = {gate: enter(gate) + 2 * (kind == "elder") for gate in gates}
        belts = [s for s in self.modules if "conveyor" in self.tiles[s] and kind != "obese patient"]
        edges = [
            (a, b, 0) for a in belts for b in belts if sum(x != y for x, y in zip(a, b, strict=True)) == 1
        ]
        edges += [(a, b, enter(b)) for a in spaces for b in spaces if touch(a, b)]
        while better := [(b, best[a] + t) for a, b, t in edges if best.get(a, 99) + t < best.get(b, 99)]:
            best |= dict(better)
        return best

    def holds(self, space, people):
        name, *fittings = self.tiles[space]
        hub, scanner, room = name.endswith(" hub"), "medical scanner" in fittings, name == "treatment room"
        doctors, patients, nurses = ((1, 1, True) if scanner else (99, 0, True)) if hub else SEATS[name]
        any_service = name in ("emergency room", "outpatient services")
        for kind, _, service in people:
            welcome = {
                "patient": any_service or service == self.service(space),
                "nurse": nurses,
                "surgeon": hub or name == "operating room",
                "capsule": hub or room,
                "obese patient": hub,
                **dict.fromkeys(("elder", "pregnant woman"), room and self.service(space)),
                **dict.fromkeys(("orderly", "ceo"), name == "supply room" and count(people, kind) == 1),
            }
            if not welcome.get(kind, True):
                return False
        bed = "bed" in fittings
        return (
            count(people, "doctor", "surgeon") <= doctors + bed and count(people, *ILL[:3]) <= patients + bed
        )

    def cures(self, space, people):
        """Each single treatment: the fee, the patient, and the staff whom it keeps busy."""
        name = self.tiles[space][0]
        room = name == "treatment room"
        extra = 2 * sum("garden" in t for s, t in self.tiles.items() if touch(s, space) and s[2] == space[2])
        extra += 3 * self.near(space, "fire extinguisher")
        extra += 3 * (
            room and any("satellite dish" in t and s[:2] == space[:2] for s, t in self.tiles.items())
        )
        medics = [([p], p[1], 0) for p in people if p[0] == "doctor"]
        if room and not medics:
            medics = [([p, NURSE], p[1], 0) for p in people if p[0] == "capsule"]
        medics += [([p], 3, 1) for p in people if p[0] == "surgeon" and name == "operating room"]
        for patient in people:
            kind, colour, _ = patient
            if kind == "elder" and count(people, *ILL) == 1:
                yield 10 + extra, patient, [NURSE]
            for (one, a, _), (two, b, _) in combinations(medics, 2):
                if kind == "pregnant woman":
                    yield 10 + extra, patient, one + two + [NURSE] * min(a + abs(b - 1), abs(a - 1) + b)
                elif name == "resuscitation" and kind == "patient":
                    gap = min(abs(a - colour), abs(b - colour))
                    yield (FEES[colour] + extra) * 3 // 2, patient, one + two + [NURSE] * gap
            for staff, level, helped in medics if kind == "patient" else ():
                if name == "outpatient services":
                    yield (FEES[colour] + extra) // 2, patient, staff
                elif name not in ("resuscitation", "radiology"):
                    helped += name == "operating room" or name.endswith(" hub")
                    yield FEES[colour] + extra, patient, staff + [NURSE] * (abs(level - colour) - helped)

    def care(self, space, people):
        """Every (income, patients left) that one room can end with."""
        cures, there, icu = list(self.cures(space, people)), Counter(people), self.tiles[space][0] == "icu"
        ends = set()
        for chosen in (c for n in range(4) for c in combinations(cures, n)):
            if Counter(p for _, patient, staff in chosen for p in (patient, *staff)) <= there:
                left = list((there - Counter(patient for _, patient, _ in chosen)).elements())
                left += [(k, c - 2, s) for _, (k, c, s), _ in chosen if icu and c >= 2]
                ends.add((sum(fee for fee, _, _ in chosen), tuple(p for p in left if p[0] in ILL)))
        return {max(ends)} if icu else ends

    def options(self, place, person):
        """(where they end, the time, who comes along and from where)."""
        kind, waiting = person[0], place == "pre-admissions"
        yield place, 0, None
        if kind in ("stretcher team", "capsule"):
            return
        if isinstance(place, tuple):
            if "amenities" in self.on and kind in ("doctor", "nurse", "orderly"):
                yield from ((zone, 1, None) for zone in ["cafeteria", "dormitory"][: 1 + (kind == "doctor")])
            if kind == "orderly" and count([p for _, p in self.people], "ceo"):
                yield "fired", 0, None
        for end in (end for end in self.modules if self.holds(end, (person,))):
            if self.tiles[end][0] == "outpatient services" and kind == "patient":
                yield from [(end, 0, None)] * waiting
                continue
            time = self.times(place, kind)[end]
            yield from [(end, time, None)] * (end != place)
            for index, (at, other) in enumerate(self.people):
                if other[0] == "stretcher team" and kind == "patient" and waiting:
                    yield end, time // 3, index
                if other[0] == "capsule" and kind == "nurse" and self.tiles[end][0] == "treatment room":
                    yield end, self.times(place, kind)[at] + self.times(at, kind)[end], index

    def moves(self):
        for plan in product(*(list(self.options(*entry)) for entry in self.people)):
            taken = [(along, end) for end, _, along in plan if along is not None]
            if len(dict(taken)) < len(taken):
                continue
            crowds = {}
            for index, ((_, person), (end, _, _)) in enumerate(zip(self.people, plan, strict=True)):
                end = dict(taken).get(index, end)
                crowds[end] = tuple(sorted((*crowds.get(end, ()), person)))
            lingering = [p for p in crowds.get("outside", ()) if p[0] not in (*ILL, "stretcher team")]
            if all(self.holds(s, crowds[s]) for s in self.modules if s in crowds) and not any(
                self.holds(s, (*crowds.get(s, ()), p)) for s in self.modules for p in lingering
            ):
                yield crowds, sum(time for _, time, _ in plan)

    def emergencies(self, crowds):
        """(the crowds, income, popularity) after the emergency room has or has not advised."""
        yield crowds, 0, 0
        for space in (s for s in self.modules if self.tiles[s][0] == "emergency room"):
            there = crowds.get(space, ())
            for _, colour, _ in (p for p in there if p[0] == "patient" and NURSE in there):
                better, sent = max(colour - 1, 0), False
                rest = crowds | {space: tuple(p for p in there if p[0] != "patient")}
                for room in (
                    s for s in self.modules if self.tiles[s][0] == "treatment room" and self.service(s)
                ):
                    crowd = (*crowds.get(room, ()), ("patient", better, self.service(room)))
                    if self.holds(room, crowd):
                        sent = True
                        yield rest | {room: crowd}, FEES[colour] - FEES[better], 0
                yield from [(rest, FEES[colour] - FEES[better], -1)] * (not sent)

    def expenses(self, crowds, staff):
        tiles = self.tiles.values()
        upkeep = len(self.modules) + sum(("garden" in t) + 2 * ("medical scanner" in t) for t in tiles)
        upkeep = max(upkeep - 3 * sum(ORDERLY in crowds.get(s, ()) for s in self.modules), 0)
        fee = max(space[2] for space in self.tiles) + 1 + 1 - 3 * count(staff, "janitor")
        due = max(fee, 0) if "janitors" in self.on and any("conveyor" in t for t in tiles) else 0
        due += sum(WAGES.get(kind, (colour + 1) * (kind == "doctor")) for kind, colour, _ in staff)
        return due + (0 if count(staff, "ceo") else upkeep)

    def doctors(self, crowds):
        """(the score of the doctors after Admin, the popularity that they earned)."""
        score = popularity = 0
        for place, crowd in crowds.items():
            name = place if isinstance(place, str) else self.tiles[place][0]
            studies = name == "laboratory" or (name == "radiology" and count(crowd, "patient") > 0)
            change = 2 if studies else {"cafeteria": 0, "dormitory": 1}.get(name, -1)
            for _, colour, _ in (p for p in crowd if p[0] == "doctor"):
                score += 2 + min(max(colour + change, 0), 3)
                popularity += studies
        return score, popularity

    def results(self, money):
        """The quantities of every play, buying no popularity or all that it can."""
        rooms = sum(
            2 + s[2] for s in self.modules if self.tiles[s][0] == "treatment room" and self.service(s)
        )
        queues = Counter(p[2] for place, p in self.people if place == "pre-admissions")
        infected = {*self.virus, *(s for s, n in queues.items() if n > 2 and "the virus" in self.on)}
        for moved, time in self.moves():
            moved.pop("fired", None)
            staff = [p for crowd in moved.values() for p in crowd if p[0] not in ILL]
            diners, sleepers = (len(moved.get(zone, ())) for zone in ("cafeteria", "dormitory"))
            time += 2 * -(-diners // 3) + -(-sleepers // 3)
            obese = sum(count(moved.get(space, ()), "obese patient") for space in self.modules)
            elders = len(moved.get("hospice", ()))
            expenses = self.expenses(moved, staff) + obese
            worth, fame = self.doctors(moved)
            worth += rooms + sum(WORTH.get(p[0], 0) for p in staff) - 5 * elders - time // 3
            fame += 3 * obese + 2 * count(staff, "surgeon")
            for crowds, advice, shame in self.emergencies(moved):
                ends = (self.care(p, c) if p in self.tiles else [(0, c)] for p, c in crowds.items())
                for outcome in product(*ends):
                    income = advice + 2 * elders + sum(fee for fee, _ in outcome)
                    left = [(place, p) for place, (_, ps) in zip(crowds, outcome, strict=True) for p in ps]
                    colours = [
                        colour + (0 if "icu" in self.tiles.get(place, ()) else 1 + (service in infected))
                        for place, (kind, colour, service) in left
                        if kind == "patient"
                    ]
                    deaths = sum(colour > 3 for colour in colours)
                    bodies = min(deaths, 4) * ("morgue" in self.on)
                    balance = money + income - expenses
                    popularity = fame + shame + min(balance, 0) - 5 * (deaths - bodies)
                    popularity -= 2 * count([p for _, p in left], "pregnant woman")
                    score = worth + popularity - sum((1, 2, 4, 5)[c] for c in colours if c <= 3)
                    saved = max(balance, 0) + 6 * diners + 32 * bodies
                    for bought in {0, max(income - expenses, 0) // 3}:
                        yield {
                            "income": income,
                            "time": time,
                            "score": score + bought,
                            "money": saved - 3 * bought,
                        }
