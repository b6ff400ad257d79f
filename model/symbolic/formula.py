"""Variables and constraints, kept as terms so that CP-SAT and z3 can both be given them.

A flag is a number that is 0 or 1. One that is already decided is a plain int and costs no variable.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from math import inf
from typing import TypeAlias, TypeVar

from clinic_solver.model.budget import Budget
from clinic_solver.model.expressions.terms import (
    Cond,
    Num,
    Number,
    Sum,
    Variable,
    any_of,
    either,
    equal,
    high,
    implies,
    low,
    not_,
    total,
    weighted,
)

Flag: TypeAlias = Num
N = TypeVar("N", bound=Hashable)


def keep_to(budget: Budget | None) -> None:
    """Raises `OutOfTime` if there is a budget, and it is spent."""
    if budget:
        budget.check()


class _Flag(Variable):
    """A variable of 0..1. A model has thousands, so each keeps its negation and its identity at hand."""

    key: int
    opposite: Number


class _Negation(Sum):
    key: int
    opposite: Number


_LITERALS = (_Flag, _Negation)


def _new_flag() -> _Flag:
    flag = _Flag(0, 1, "")
    negation = _Negation(0, 1, 1, ((flag, -1),))
    vars(flag).update(key=id(flag), opposite=negation)
    vars(negation).update(key=-id(flag), opposite=flag)
    return flag


def no(flag: Flag) -> Flag:
    return flag.opposite if isinstance(flag, _LITERALS) else 1 - flag


def may(flag: Flag) -> bool:
    return high(flag) > 0


def sure(flag: Flag) -> bool:
    return low(flag) > 0


def one(test: Cond) -> Flag:
    return either(test, 1)


def identity(flag: Flag) -> int:
    """Tells flags apart. That of a negation is negative."""
    if isinstance(flag, _LITERALS):
        return flag.key
    return int(flag) if isinstance(flag, int) else id(flag)


def _undecided(flags: Iterable[Flag]) -> list[Number] | None:
    """The flags that are still open, or None if one is surely set."""
    found = []
    for flag in flags:
        if not isinstance(flag, int):
            found.append(flag)
        elif flag:
            return None
    return found


class Formula:
    """With `explaining`, each named rule gets a switch, so that a search can find those to blame."""

    def __init__(self, budget: Budget | None = None, explaining: bool = False) -> None:
        self.budget, self.explaining = budget, explaining
        self.variables: list[Variable] = []
        self.clauses: list[Sequence[Number]] = []  # at least one of each is set
        self.exclusions: list[tuple[Sequence[Number], bool]] = []  # at most one is, and whether one must be
        self.unions: list[tuple[Flag, Sequence[Number], bool]] = []  # what `any` has defined
        self.constraints: list[tuple[Cond, Sequence[Number]]] = []  # each holds where its flags are all set
        self.switches: dict[str, Flag] = {}
        self._tests: dict[int, Cond] = {}
        self._unions: dict[frozenset[int], Flag] = {}

    def number(self, lo: float = 0, hi: float = inf) -> Num:
        if lo >= hi:
            return int(lo)
        if len(self.variables) % 128 == 0:
            keep_to(self.budget)
        self.variables.append(_new_flag() if lo == 0 and hi == 1 else Variable(lo, hi, ""))
        return self.variables[-1]

    def flag(self) -> Flag:
        return self.number(0, 1)

    def switch(self, words: str) -> Flag:
        """Whether the rule with these words is in force."""
        if self.explaining and words not in self.switches:
            self.switches[words] = self.flag()
        return self.switches.get(words, 1)

    def clause(self, *flags: Flag) -> None:
        """At least one is set."""
        if (parts := _undecided(flags)) is not None:
            self.clauses.append(parts)

    def require(self, test: Cond, *when: Flag) -> None:
        """The test holds if all of `when` are set."""
        if test is False:
            self.clause(*map(no, when))
        elif test is not True and all(map(may, when)):
            self.constraints.append((test, [flag for flag in when if not isinstance(flag, int)]))

    def at_most_one(self, flags: Sequence[Flag], when: Flag = 1) -> None:
        parts = _undecided(flags)
        if parts is None or not sure(when):
            self.require(total(flags) <= 1, when)
        elif len(parts) > 1:
            self.exclusions.append((parts, False))

    def exactly_one(self, flags: Sequence[Flag]) -> None:
        if parts := _undecided(flags):
            self.exclusions.append((parts, True))
        else:
            self.require(equal(total(flags), 1))

    def any(self, flags: Iterable[Flag], exclusive: bool = False) -> Flag:
        """Where they are `exclusive`, this is an equation, which keeps the linear relaxation tight."""
        if (parts := _undecided(flags)) is None:
            return 1
        if len(parts) <= 1:
            return parts[0] if parts else 0
        if (key := frozenset(map(identity, parts))) not in self._unions:
            some = self._unions[key] = self.flag()
            self.unions.append((some, parts, exclusive))
        return self._unions[key]

    def all(self, flags: Iterable[Flag]) -> Flag:
        return no(self.any(map(no, flags)))

    def define(self, value: Num, lo: float = -inf, hi: float = inf) -> Num:
        """One variable that stands for a value, which must lie in `lo..hi`."""
        lo, hi = max(lo, low(value)), min(hi, high(value))
        if isinstance(value, int | Variable) and (lo, hi) == (low(value), high(value)):
            return value
        made = self.number(lo, hi)
        self.require(equal(made, value))
        return made

    def choice(self, count: int) -> list[Flag]:
        """So many flags, of which exactly one is set."""
        flags = [self.flag() if count > 1 else 1 for _ in range(count)]
        self.exactly_one(flags)
        return flags

    def chosen(self, options: Iterable[tuple[Flag, int]]) -> Num:
        """The value beside the one flag that is set."""
        keep_to(self.budget)
        pairs = list(options)
        least, most = min(value for _, value in pairs), max(value for _, value in pairs)
        return self.define(least + weighted((flag, n - least) for flag, n in pairs if n > least), least, most)

    def reached(self, sources: Mapping[N, Flag], arcs: Iterable[tuple[N, N, Flag]]) -> dict[N, Flag]:
        """Exactly the nodes that open arcs lead to from a source. Ranks keep a loop from feeding itself."""
        reached = {node: 1 if sure(source) else self.flag() for node, source in sources.items()}
        rank = {node: 0 if sure(source) else self.number(0, len(sources)) for node, source in sources.items()}
        ways: dict[N, list[Flag]] = {node: [source] for node, source in sources.items()}
        for start, end, is_open in arcs:
            if may(is_open) and not sure(reached[end]):
                ways[end].append(taken := self.flag())
                self.clause(no(taken), is_open)
                self.clause(no(taken), reached[start])
                self.require(rank[start] < rank[end], taken)
                self.clause(no(reached[start]), no(is_open), reached[end])
        for node, source in sources.items():
            self.clause(no(reached[node]), *ways[node])
            self.clause(no(source), reached[node])
        return reached

    def _holds(self, flag: Flag) -> Cond:
        if (key := identity(flag)) not in self._tests:
            self._tests[key] = not_(self._holds(no(flag))) if key < 0 else flag > 0
        return self._tests[key]

    def definitions(self) -> Iterator[Cond]:
        """What the flags that `any` and `all` have made stand for."""
        for some, parts, _ in self.unions:
            named, union = self._holds(some), any_of(map(self._holds, parts))
            yield implies(named, union) & implies(union, named)

    def conditions(self) -> Iterator[Cond]:
        """The rest of it, as plain conditions. Exclusions are sequential, and so need no arithmetic."""
        holds = self._holds
        for flags in self.clauses:
            yield any_of(map(holds, flags))
        for flags, needed in self.exclusions:
            earlier: Cond = False
            for flag in flags:
                yield not_(earlier & holds(flag))
                earlier = earlier | holds(flag)
            yield not needed or earlier
        for test, when in self.constraints:
            yield any_of([test, *(not_(holds(flag)) for flag in when)])
