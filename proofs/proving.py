"""Decides a claim under every reading that it touches."""

from __future__ import annotations

from dataclasses import dataclass, replace

from clinic_solver.model.budget import Budget
from clinic_solver.model.claim import Claim
from clinic_solver.model.errors import Disagreement
from clinic_solver.model.rules import Rules

from .smt import Prover, Verdict
from .statement import Example, Statement
from .worlds import World, deciding, in_every_world


@dataclass(frozen=True)
class Case:
    """The claim under one reading of every open point."""

    status: str  # proved, refuted, vacuous or unknown
    example: Example | None = None
    notes: tuple[str, ...] = ()
    scope: tuple[str, ...] = ()


@dataclass(frozen=True)
class Proof:
    status: str
    cases: tuple[tuple[World, Case], ...]  # our default readings first
    deciding: tuple[str, ...]

    @property
    def failure(self) -> tuple[World, Example] | None:
        """The counterexample under the readings that are closest to our defaults."""
        return next(((world, case.example) for world, case in self.cases if case.example), None)


def statement_of(rules: Rules, claim: Claim) -> Statement:
    return Statement(rules, claim)


def _decide(rules: Rules, claim: Claim, budget: Budget) -> Case:
    statement, prover = statement_of(rules, claim), Prover(budget)
    given, failing = statement.conditions()
    for fact in statement.facts:
        prover.add(fact)
    witness = prover.smallest([failing], statement.order())
    status, example = "unknown", None
    if witness.verdict is Verdict.SAT:
        example, confirmed = statement.replay(witness.values)
        if not confirmed:
            raise Disagreement(f"z3 refutes the claim at {dict(example.values)}, and the referee does not")
        status, example = "refuted", replace(example, least=witness.least)
    elif witness.verdict is Verdict.UNSAT:
        status = {Verdict.SAT: "proved", Verdict.UNSAT: "vacuous"}.get(prover.check(given), "unknown")
    strays = [text for out, text in statement.caller.strays if prover.check(given, out) is Verdict.SAT]
    return Case(status, example, (*statement.caller.notes, *strays), tuple(statement.scope()))


def _overall(statuses: set[str]) -> str:
    """Under a reading by which nothing given can hold, a claim holds for want of a counterexample."""
    if "refuted" in statuses and statuses & {"proved", "vacuous"}:
        return "depends"
    return next(status for status in ("unknown", "refuted", "proved", "vacuous") if status in statuses)


def prove_claim(rules: Rules, claim: Claim, budget: Budget) -> Proof:
    cases: list[tuple[World, Case]] = []
    for world, case in in_every_world(rules, lambda trial: _decide(trial, claim, budget)):
        cases.append((world, case))
        budget.report(f"{len(cases)} combination(s) of readings decided")
        if case.status == "unknown" and budget.spent:
            break
    decided = [(world, case.status == "refuted") for world, case in cases if case.status != "unknown"]
    return Proof(_overall({case.status for _, case in cases}), tuple(cases), tuple(deciding(decided)))
