"""New Solitaire Goals: a condition for a solo game to end on."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.procedures import Goal
from clinic_solver.model.declarations.sources import ASSUMED

page = Expansion("New Solitaire Goals", "XP", aliases=["solitaire goals"])

GOAL = page.rule("goal", "Goals", "A solo game is won by meeting its chosen goal at the end.")
TWO_SPECIALS = page.rule(
    "goal.five-specials",
    ASSUMED,
    "The goal of five special modules cannot be met unless specials.solo-display is raised to five.",
    79,
)
FORCED = page.rule(
    "goal.operating-room", ASSUMED, "A goal that needs an operating room puts one in the display.", 80
)
RECYCLED = page.rule(
    "goal.four-babies", ASSUMED, "Three baby cubes can make four babies, since they return to the bag.", 81
)

_CAPSULES = " and ".join(f"{colour}_capsules_used >= 1" for colour in ("white", "yellow", "orange", "red"))
_THEATRE = ("operating room",)
for _goal in (
    Goal(
        "floor-4",
        "An operating room on floor 4",
        FORCED,
        'count("operating room", floor=4) >= 1',
        ("floor 4",),
        _THEATRE,
    ),
    Goal("capsules", "Use a capsule of every colour", GOAL, _CAPSULES, ("pharmacy",)),
    Goal("pillars", "Four pillars", GOAL, 'count("pillar") >= 4', ("pillars",)),
    Goal("dishes", "Three satellite dishes", GOAL, 'count("satellite dish") >= 3', ("satellite tv",)),
    Goal("specials", "Five special modules", TWO_SPECIALS, 'count("special") >= 5', ("new special modules",)),
    Goal("babies", "Treat four babies", RECYCLED, "babies_treated >= 4", ("pediatrics",)),
    Goal("scanners", "Two medical scanners", GOAL, 'count("medical scanner") >= 2', ("medical scanner",)),
    Goal("morgue", "A full morgue", GOAL, "bodies >= 4", ("morgue",)),
    Goal(
        "surgeon",
        "Three patients treated by a surgeon",
        FORCED,
        "surgeon_treatments >= 3",
        ("surgeon",),
        _THEATRE,
    ),
    Goal("helipads", "Three helipads", GOAL, 'count("helipad") >= 3'),
    # These need the rules of the 3rd Extension, which we do not have.
    Goal("smokers", "Five living smokers", GOAL),
    Goal("fire-trucks", "Three fire trucks on the ground floor", GOAL),
    Goal("toilets", "Public toilets used in every round", GOAL),
    Goal("ghosts", "Two ghosts on every floor", GOAL),
    Goal("poops", "Six poops", GOAL),
    Goal("air-conditioners", "An air conditioner on every floor", GOAL),
    Goal("gifts", "Three gifts for patients", GOAL),
):
    page.declare(_goal)
