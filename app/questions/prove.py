"""Does this claim always hold?"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from clinic_solver.model.declarations.functions import typed
from clinic_solver.scenarios.reading.claim import read_claim
from clinic_solver.scenarios.reading.keys import keys_of

from ..answers import Path, Source, answer, blaming, fields_of, load
from ..model.budget import Budget
from ..proofs.bench import dealt
from ..proofs.proving import Proof, prove_claim
from ..proofs.statement import Example
from ..results import Result
from ..scenarios.scenario import Scenario
from ..scenarios.writing import scenario_text

DEFAULT_SECONDS = 60
_READ = {
    "format",
    "title",
    "players",
    "board",
    "expansions",
    "specials",
    "rules",
    "rivals",
    "goal",
    *keys_of("claim"),
}


@dataclass(frozen=True)
class ReadingVerdict:
    rules: Mapping[str, int | str]
    status: str
    counterexample: Mapping[str, int | str] | None


@dataclass(frozen=True, kw_only=True)
class ProofResult(Result):
    counterexample: Mapping[str, int | str] | None = None
    calls: Mapping[str, int] = field(default_factory=dict)  # each function's result at the counterexample
    depends_on: tuple[str, ...] = ()
    readings: tuple[ReadingVerdict, ...] = ()  # the verdict under each combination of readings
    scope: tuple[str, ...] = ()


def listed(values: Mapping[str, int | str]) -> str:
    return ", ".join(f"{name}={v if isinstance(v, str) else typed(v)}" for name, v in values.items())


def _saved(scenario: Scenario, example: Example) -> str:
    title = f"Counterexample to: {scenario.title or 'a claim'}"
    expect = [f"{call} == {typed(value)}" for call, value in example.calls.items()]
    return scenario_text(
        example.rules, dealt(example.rules, example.position), title=title, extra={"expect": expect}
    )


def _reasons(proof: Proof) -> tuple[str, ...]:
    if proof.status == "vacuous":
        return ("What is given can never hold, so the claim says nothing.",)
    if proof.status == "depends":
        return (f"It depends on {' and '.join(proof.deciding) or 'the readings below'}.",)
    if proof.status == "unknown" and any(case.uncovered for _, case in proof.cases):
        return ("The claim reaches a rule that cannot be stated for z3. A note names it.",)
    if proof.status == "unknown":
        return ("z3 found neither a proof nor a counterexample under some reading. Try limited ranges.",)
    return ()


def _notes(scenario: Scenario, proof: Proof) -> list[str]:
    notes = [note for _, case in proof.cases for note in case.notes]
    if unread := [name for name in scenario.nodes if name not in _READ]:
        notes.append(f"A claim does not read these keys: {', '.join(unread)}.")
    if proof.example and not proof.example.least:
        notes.append("The search was cut short, so a smaller counterexample may exist.")
    if proof.status == "proved" and any(case.status == "vacuous" for _, case in proof.cases):
        notes.append("Under some readings, what is given can never hold.")
    return notes


def prove(
    scenario: Source,
    *,
    time_limit: float | None = None,
    rules: Path | None = None,
    budget: Budget | None = None,
) -> ProofResult:
    """Proved means under every reading of the open points that the file's `rules:` leaves open."""
    budget = budget or Budget(time_limit)
    budget = budget.share(seconds=DEFAULT_SECONDS) if budget.seconds is None else budget
    scenario = load(scenario, rules)
    scenario = replace(scenario, notes=tuple(n for n in scenario.notes if not n.startswith("Left out")))
    book = scenario.rules()
    with blaming(scenario):
        proof = prove_claim(book, read_claim(scenario.nodes), budget)
    example = proof.example
    result = answer(
        proof.status,
        scenario,
        book,
        _notes(scenario, proof),
        reasons=_reasons(proof),
        _saved=_saved(scenario, example) if example else None,
    )
    return ProofResult(
        **fields_of(result),
        counterexample=example.values if example else None,
        calls=example.calls if example else {},
        depends_on=proof.deciding if proof.status == "depends" else (),
        readings=tuple(
            ReadingVerdict(world, case.status, case.example.values if case.example else None)
            for world, case in proof.cases
            if world
        ),
        scope=proof.cases[0][1].scope,
    )
