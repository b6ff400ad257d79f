"""The clinic's part of the final score, in a shape that the linear relaxation can use."""

from __future__ import annotations

from functools import cached_property

from clinic_solver.model.base.scoring import BUILDING_SCORE, earns_building
from clinic_solver.model.base.treatments import offered, treating_buildings
from clinic_solver.model.expressions.measures import ROOM
from clinic_solver.model.expressions.terms import (
    Num,
    high,
    total,
    weighted,
)
from clinic_solver.model.symbolic.clinic import is_hub

from .slot_survey import SlotSurvey


class ClinicScore:
    """The buildings are counted from below: never too many, and the true number can always be reached."""

    def __init__(self, survey: SlotSurvey) -> None:
        self.survey, self.slots, self.builds = survey, survey.prospects, survey.builds
        self.formula, self.measures = survey.formula, survey.builds.measures
        self.treats = {
            room.variant: bool(offered(survey, slot)) and earns_building(self.builds.rules, room.variant.kind)
            for slot, room in self.slots.all.items()
        }

    def working_rooms(self, service: str | None = None) -> Num:
        rooms = (room for room in self.slots.all.values() if room.variant.kind.family == ROOM)
        return total(r.exists for r in rooms if r.variant.works and service in (None, r.variant.service))

    @cached_property
    def value(self) -> Num:
        ground = self.measures.room_score(0)
        higher = weighted(
            (flag, self.measures.room_score(space.floor) - ground)
            for space, variants in self.slots.variants.items()
            for variant, flag in variants.items()
            if variant.works and variant.kind.family == ROOM
        )
        rooms = self.working_rooms() * ground + self.formula.define(higher)
        further = self._further_buildings() * self.builds.rules.number(BUILDING_SCORE)
        return rooms + weighted(self.measures.other_scores()) + further

    def _further_buildings(self) -> Num:
        """Those that treat patients, beyond the first. The limits on them follow, but only by search."""
        formula, builds, today = self.formula, self.builds, self.builds.survey
        marks = {
            s: [f for variant, f in own.items() if self.treats[variant]]
            for s, own in self.slots.variants.items()
        }
        leads = self.measures.buildings.marked(marks, exact=False)
        treating = [room for room in self.slots.all.values() if self.treats[room.variant]]
        hubless = sum(
            not (r.variant.kind.service or (r.variant.works and r.variant.kind.needs.hub)) for r in treating
        )
        with_hub = sum(
            any(today.modules[space].service for space in building) for building in today.buildings
        )
        possible = with_hub + builds.everywhere(is_hub) + hubless
        count, first = formula.define(total(leads), 0, high(possible)), formula.flag()
        formula.require(count <= first * int(high(count)))
        further = formula.define(count - first, 0)
        formula.require(count <= possible)
        formula.require(count <= total(room.exists for room in treating))
        for room in treating:
            formula.require(room.exists <= first)
        old = [space for space in today.rooms if offered(today, space)]
        added = total(room.exists for room in treating if room.today not in old)
        formula.require(count <= len(treating_buildings(today)) + added)
        return further
