"""Layouts: the bundled cards, and the best score under a budget beside a plain model."""

import sys

import layout_plain
from measuring import options, process, table, timed

import clinic_solver
from clinic_solver.scenarios.library import bundled

BUDGETS = [
    ("chimney", 20),
    ("terraces", 25),
    ("terraces", 30),
    ("courtyard", 35),
    ("crossroads", 40),
    ("ziggurat", 45),
]
PLAIN_SECONDS = 12
PLAIN_WORKERS = 8  # CP-SAT's full set of strategies


def question(card: str, rest: str = "") -> str:
    return f"expansions: [urban design{', floor 4' if card == 'skyline' else ''}]\ncard: {card}\n{rest}"


def solved(text: str) -> tuple[float, clinic_solver.Result]:
    """The time includes reading the file, the schedule and the referee's replay."""
    seconds, result = timed(lambda: clinic_solver.layout(text))
    assert result.status == "optimal", (text, result.status)
    return seconds, result


def plain_card(name: str) -> tuple[list[tuple[int, ...]], int, int]:
    card = clinic_solver.load(name).game.card
    assert card is not None
    return [tuple(space) for space in card.spaces], card.met, card.missed


def card_row(name: str) -> list[object]:
    spaces = plain_card(name)[0]
    cheapest, result = solved(question(name, "require: card_met\nminimize: cost\n"))
    default, best = solved(question(name))
    assert best.values["cost"] == result.values["cost"]
    plain = "-"  # it has no Floor 4
    if all(floor < layout_plain.FLOORS for *_, floor in spaces):
        seconds, (cost, bound) = timed(lambda: layout_plain.cheapest(spaces, PLAIN_WORKERS, PLAIN_SECONDS))
        assert bound <= result.values["cost"] <= cost, (name, bound, cost)
        plain = f"{seconds:.2f}"
    return [name, len(spaces), f"${result.values['cost']}", f"{cheapest:.2f}", plain, f"{default:.2f}"]


def budget_row(name: str, money: int, patience: float) -> list[object]:
    ours, result = solved(question(name, f"require: cost <= {money}\nmaximize: layout_score\n"))
    plain, (score, bound) = timed(
        lambda: layout_plain.best_score(*plain_card(name), money, PLAIN_WORKERS, patience)
    )
    assert score <= result.values["layout_score"] <= bound, (name, money, score, bound)
    over = "" if score == bound else "over "  # stopped before its proof
    return [
        name,
        f"${money}",
        result.values["layout_score"],
        f"{ours:.2f}",
        f"{over}{plain:.1f}",
        f"{over}{plain / ours:.0f}",
    ]


def main() -> None:
    quick = options(__doc__).quick
    solved(question("bungalow"))  # loads the solver
    cards = sorted(bundled("cards"), key=lambda name: len(plain_card(name)[0]))
    header = ["Card", "Spaces", "Cheapest", "Proven (s)", "Plain model (s)", "Default objective (s)"]
    table(header, [card_row(name) for name in cards[: 2 if quick else None]])
    header = ["Card", "Budget", "Best layout_score", "Proven (s)", "Plain model (s)", "Times as fast"]
    table(
        header, [budget_row(*case, 5 if quick else PLAIN_SECONDS) for case in BUDGETS[: 1 if quick else None]]
    )
    name = "bungalow" if quick else "horseshoe"
    seconds, megabytes = process([sys.executable, "-m", "clinic_solver", "layout", name])
    table(["Command", "Seconds", "Peak MB"], [[f"clinic layout {name}", f"{seconds:.2f}", megabytes]])


if __name__ == "__main__":
    main()
