"""Satellite TV: a dish on the roof raises the fee in the treatment rooms under it."""

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.functions import Argument
from clinic_solver.model.declarations.kinds import Site, TileKind
from clinic_solver.model.declarations.points import Fact, Scene
from clinic_solver.model.expressions.terms import Cond
from clinic_solver.model.state.board import Space

from ..base.components import HELIPAD, shared
from ..base.facts import ROOM, like_treatment_room
from ..base.treatments import FEE, bonus

page = Expansion("Satellite TV", "X1", aliases=["satellite dish"])

DISH = page.rule("satellite-tv.build", "Build", "A dish is built, and priced, like a helipad.")
STOCK = page.number("stock.satellite-dish", 10, "Components", "Satellite dishes in the game.")
EXTRA = page.number("fee.dish", 3, "Patient Care", "Added in a treatment room with a dish straight above it.")

page.declare(
    TileKind(
        "satellite dish",
        DISH,
        Site.ROOF,
        price=HELIPAD.price,
        stock=shared(STOCK),
        aliases=("dish", "satellite", "satellite tv", "tv dish", "satellite tv dish"),
    )
)


def _overhead(x: Scene) -> bool:
    assert isinstance(x.place, Space)
    dishes = (space for space, kind in x.survey.kinds.items() if kind.name == "satellite dish")
    return any(dish.on(x.place.floor) == x.place for dish in dishes)


def _watching(x: Scene) -> Cond:
    return (
        x[UNDER_DISH] is not False
        and (x[ROOM] == "pediatric treatment room" or like_treatment_room(x))
        and x[UNDER_DISH]
    )


UNDER_DISH: Fact[Cond] = Fact("dish", False, _overhead, counts="satellite dish")
page.adds(FEE, EXTRA, EXTRA, when=bonus(_watching))
page.declare(Argument("fee", "dish", UNDER_DISH, 3))
