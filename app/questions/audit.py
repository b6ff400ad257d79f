"""Where do these expansions conflict or leave a gap?"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from clinic_solver.model.declarations.expansion import Expansion
from clinic_solver.model.declarations.rules import Rules
from clinic_solver.model.declarations.sources import Standing

from ..answers import Path
from ..model.base import BASE
from ..model.budget import Budget
from ..model.catalogue import find_expansion
from ..model.errors import ScenarioError
from ..proofs.audit import findings as found
from ..proofs.audit.pairs import NO_TIME, Report, audit_pairs
from ..results import Result
from ..scenarios.library import box_values
from ..scenarios.writing import scenario_text

STATUSES = ("independent", "compatible", "finding", "banned", "not analysed")
LIMITS = (
    "Only pairs are audited: three expansions may conflict where no two of them do.",
    "Numbers are decided for every scene. Procedures are run on sample clinics, for any people in them.",
    "Deeds, and what happens before Move, are only tested: they are watched on sample positions.",
)


@dataclass(frozen=True)
class Alternative:
    resolution: str
    outcome: str


@dataclass(frozen=True)
class Finding:
    expansions: tuple[str, ...]  # one alone meets the base game
    kind: str  # clash, order, gap, dead rule or invariant
    rules: tuple[str, ...]
    text: str
    scenario: str  # YAML that `check` reads
    outcomes: tuple[Alternative, ...]
    replayed: bool  # whether the outcomes come from playing that scenario
    ruling: str | None  # our ruling that settles it
    open_point: int | None


@dataclass(frozen=True)
class PairStatus:
    expansions: tuple[str, ...]
    status: str
    not_analysed: tuple[str, ...]  # what the audit could not see into


@dataclass(frozen=True, kw_only=True)
class AuditResult(Result):
    findings: tuple[Finding, ...] = ()
    pairs: tuple[PairStatus, ...] = ()


def _pages(names: Sequence[str]) -> list[Expansion]:
    """A name of several words may come as several arguments, as it does without quotes."""
    words = [part.strip() for name in names for part in name.split(",") if part.strip()]
    pages = []
    while words:
        for size in range(min(len(words), 4), 0, -1):
            try:
                pages.append(find_expansion(" ".join(words[:size])))
            except ScenarioError:
                if size == 1:
                    raise
            else:
                words = words[size:]
                break
    return list(dict.fromkeys(pages))


def _finding(report: Report, finding: found.Finding) -> Finding:
    witness, ruling = finding.witness, finding.ruling
    title = f"{finding.kind.capitalize()}: {finding.text}"
    rules = Rules(witness.game, BASE)
    return Finding(
        tuple(page.name for page in report.pages),
        finding.kind,
        tuple(rule.id for rule in finding.rules),
        finding.text,
        scenario_text(rules, witness.position, witness.play, title, {"expect": list(witness.expect)}),
        tuple(Alternative(*outcome) for outcome in witness.outcomes),
        witness.replayed,
        ruling.id if ruling else None,
        ruling.point if ruling else None,
    )


def _verdict(reports: Sequence[Report], named: int) -> tuple[str, list[str]]:
    def title(report: Report) -> str:
        return " and ".join(page.title for page in report.pages)

    unsettled = [
        f"No ruling settles {title(r)}: {f.text}." for r in reports for f in r.findings if not f.ruling
    ]
    if banned := [
        f"The book bans {title(r)} together." for r in reports if r.status == "banned" and named > 1
    ]:
        return "illegal", banned + unsettled
    if unsettled:
        return "refuted", unsettled
    if any(NO_TIME in report.unread for report in reports):
        return "unknown", []
    clean = all(report.status in ("independent", "compatible") for report in reports)
    return "proved" if clean else "legal", []


def audit(
    expansions: Iterable[str] = (),
    *,
    time_limit: float | None = None,
    rules: Path | None = None,
    budget: Budget | None = None,
) -> AuditResult:
    """Several names: each pair of them. One: it against the base game and every other. None: everything."""
    budget = budget or Budget(time_limit)
    pages = _pages([expansions] if isinstance(expansions, str) else list(expansions))
    box, rules_file = box_values(rules)
    reports = list(audit_pairs(pages, box, budget))
    status, reasons = _verdict(reports, len(pages))
    counts = Counter(report.status for report in reports if len(report.pages) == 2)
    findings = tuple(_finding(report, finding) for report in reports for finding in report.findings)
    rulings = {f.ruling for report in reports for f in report.findings if f.ruling}
    return AuditResult(
        status=status,
        title=f"Audit of {', '.join(page.title for page in pages) or 'every expansion'}",
        values={
            "pairs": counts.total(),
            **{
                f"pairs_{name.replace(' ', '_').replace('finding', 'with_findings')}": counts[name]
                for name in STATUSES
            },
            "findings": len(findings),
            "unsettled": sum(finding.ruling is None for finding in findings),
        },
        assumptions=tuple(
            sorted(r.id for r in rulings if r.standing is Standing.ASSUMED and r.id not in box)
        ),
        notes=LIMITS,
        reasons=tuple(reasons),
        rules_file=rules_file,
        findings=findings,
        pairs=tuple(PairStatus(tuple(p.name for p in r.pages), r.status, r.unread) for r in reports),
    )
