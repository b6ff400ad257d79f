"""Decides a claim under every reading that it touches."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from clinic_solver.model.budget import Budget
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.errors import Disagreement, ScenarioError
from clinic_solver.model.expressions.claim import Claim, Sort
from clinic_solver.model.expressions.coverage import gap_notes, weakened
from clinic_solver.model.expressions.scenes import Uncovered
from clinic_solver.model.expressions.terms import Cond, not_

from .clinic_claims import ClinicStatement, still_refutes
from .crowd_claims import CrowdStatement
from .smt import Prover, Verdict, Witness
from .statement import WHOLES, Example, Statement
from .worlds import World, deciding, in_every_world


@dataclass(frozen=True)
class Case:
    """The claim under one reading of every open point."""

    status: str  # proved, refuted, vacuous or unknown
    example: Example | None = None
    notes: tuple[str, ...] = ()
    scope: tuple[str, ...] = ()
    uncovered: bool = False  # unknown for want of a rule, which a note names, and not of time


@dataclass(frozen=True)
class Proof:
    status: str
    cases: tuple[tuple[World, Case], ...]  # our default readings first
    deciding: tuple[str, ...]

    @property
    def example(self) -> Example | None:
        """The counterexample under the readings that are closest to our defaults."""
        return next((case.example for _, case in self.cases if case.example), None)


def statement_of(rules: Rules, claim: Claim) -> Statement:
    wholes = [domain for domain in claim.domains if domain.sort in WHOLES]
    if len(wholes) > 1:
        raise ScenarioError("a claim ranges over one clinic or one crowd", "Split it.", line=wholes[1].line)
    if wholes and wholes[0].sort is Sort.CLINIC:
        return ClinicStatement(rules, claim)
    for domain in (domain for domain in claim.domains if domain.sort is Sort.SPACE):
        advice = "Declare one first: 'for all: {clinic: legal clinic, ...}'."
        raise ScenarioError(f"the space {domain.name} needs a clinic", advice, line=domain.line)
    return CrowdStatement(rules, claim, wholes[0]) if wholes else Statement(rules, claim)


def _never_divides_by_zero(statement: Statement, prover: Prover) -> bool:
    """False if z3 cannot tell."""
    for expression, fault in statement.divisions.items():
        witness = prover.smallest(
            [fault, *statement.facts], list(statement.unknowns.values()), statement.size
        )
        if witness.verdict is Verdict.UNKNOWN:
            return False
        if witness.verdict is Verdict.SAT:
            values = statement.replay(witness.values)[0].values
            where = ", ".join(f"{name}={str(value).lower()}" for name, value in values.items())
            cause = f"this divides by zero{f' at {where}' if where else ''}"
            raise ScenarioError(cause, "Rule that out with 'given', or with an 'if'.", line=expression.line)
    return True


def _search(statement: Statement, failing: Cond, prover: Prover, smallest: bool) -> Witness:
    """A lemma's conclusion is used once z3 has proved its premise; often nothing more is needed."""
    proved = [then for premise, then in statement.lemmas if prover.check(not_(premise)) is Verdict.UNSAT]
    settled = bool(proved) and prover.check(failing, *proved) is Verdict.UNSAT
    for fact in (*statement.facts, *proved):
        prover.add(fact)
    if settled:
        return Witness(Verdict.UNSAT, {}, least=False)
    return prover.smallest([failing], list(statement.unknowns.values()), statement.size, shrink=smallest)


def _decide(rules: Rules, claim: Claim, budget: Budget, earlier: Iterable[Case]) -> Case:
    # Shrinking a clinic is slow, so only the first that is found is made the smallest.
    clinics = [case for case in earlier if case.example and any(d.sort is Sort.CLINIC for d in claim.domains)]
    for case in clinics:
        if case.example and still_refutes(rules, claim, case.example):
            return case
    statement, prover = statement_of(rules, claim), Prover(budget)
    try:
        conditions = statement.conditions(budget)
    except Uncovered as gap:
        return Case("unknown", None, gap_notes("The claim", [gap.what]), tuple(statement.scope()), True)
    if conditions is None or not _never_divides_by_zero(statement, prover):
        return Case("unknown", scope=tuple(statement.scope()))
    given, failing = conditions
    witness = _search(statement, failing, prover, smallest=not clinics)
    status, example = "unknown", None
    if witness.verdict is Verdict.SAT:
        example, confirmed = statement.replay(witness.values)
        if not confirmed:
            raise Disagreement(f"z3 refutes the claim at {dict(example.values)}, and the referee does not")
        status, example = "refuted", replace(example, least=witness.least)
    elif witness.verdict is Verdict.UNSAT:
        status = {Verdict.SAT: "proved", Verdict.UNSAT: "vacuous"}.get(prover.check(given), "unknown")
    strays = [text for out, text in statement.caller.strays if prover.check(given, out) is Verdict.SAT]
    gaps = [] if status == "refuted" else statement.caller.gaps
    notes = (*statement.caller.notes, *strays, *gap_notes("The claim", gaps))
    return Case(weakened(status, gaps), example, notes, tuple(statement.scope()), bool(gaps))


def _overall(statuses: set[str]) -> str:
    """Under a reading by which nothing given can hold, a claim holds for want of a counterexample."""
    if "refuted" in statuses and statuses & {"proved", "vacuous"}:
        return "depends"
    return next(status for status in ("unknown", "refuted", "proved", "vacuous") if status in statuses)


def prove_claim(rules: Rules, claim: Claim, budget: Budget) -> Proof:
    cases: list[tuple[World, Case]] = []
    for world, case in in_every_world(
        rules, lambda trial: _decide(trial, claim, budget, (c for _, c in cases))
    ):
        cases.append((world, case))
        budget.report(f"{len(cases)} combination(s) of readings decided")
        if case.status == "unknown" and budget.spent:
            break
    decided = [(world, case.status == "refuted") for world, case in cases if case.status != "unknown"]
    return Proof(_overall({case.status for _, case in cases}), tuple(cases), tuple(deciding(decided)))
