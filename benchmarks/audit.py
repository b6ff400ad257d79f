"""The audit of every pair of expansions, and the bundled claims."""

from __future__ import annotations

from collections import Counter

from measuring import options, table, timed

import clinic_solver
from clinic_solver.model.catalogue import expansions
from clinic_solver.scenarios.library import bundled

STATUSES = ("independent", "compatible", "finding", "banned", "not analysed")


def audits(quick: bool) -> None:
    boxed = [page.name for page in expansions() if page.box != "base box"]
    cases = {"the three extension boxes": boxed, "everything (`clinic audit`)": []}
    rows = []
    for name, names in {"four expansions": boxed[2:6]}.items() if quick else cases.items():
        seconds, result = timed(lambda names=names: clinic_solver.audit(names))
        pairs = [pair for pair in result.pairs if len(pair.expansions) == 2]
        counts = Counter(pair.status for pair in pairs)
        whole = sum(not pair.not_analysed for pair in pairs) / len(pairs)
        assert result.values["unsettled"] == 0
        assert all(clinic_solver.check(f.scenario).status != "mismatch" for f in result.findings)
        counted = [counts[status] for status in STATUSES]
        rows.append([name, len(pairs), *counted, f"{whole:.1%}", len(result.findings), f"{seconds:.1f}"])
    table(
        ["Audit of", "Pairs", *map(str.capitalize, STATUSES), "Fully analysed", "Findings", "Seconds"], rows
    )


def claims(quick: bool) -> None:
    times: dict[str, list[float]] = {}
    for name, path in list(bundled("claims").items())[: 2 if quick else None]:
        text = path.read_text(encoding="utf-8")
        seconds, result = timed(lambda name=name: clinic_solver.prove(name))
        assert text.startswith(f"# {result.status}"), name
        about = (
            "every clinic" if "legal clinic" in text else "every crowd" if "crowd in" in text else "numbers"
        )
        times.setdefault(about, []).append(seconds)
    rows = [
        [about, len(all), f"{sum(all) / len(all):.2f}", f"{max(all):.2f}"] for about, all in times.items()
    ]
    table(["Bundled claims over", "Claims", "Mean seconds", "Slowest"], rows)


def main() -> None:
    quick = options(__doc__).quick
    audits(quick)
    claims(quick)


if __name__ == "__main__":
    main()
