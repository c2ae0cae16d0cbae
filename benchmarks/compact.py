"""How many of a backend's recorded causes the compact suite shows: python benchmarks/compact.py [BACKEND]...

A cause is one that the table tells of. It shows if the compact suite has one of its failing cases. Nothing is run.
"""

import sys
from collections import Counter

from workbench.cases.generated import GeneratedSuite
from workbench.files import BUILTIN_ROOT
from workbench.project.project import load_project
from workbench.results.causes import Severity, causes_in, worth_telling
from workbench.results.columns import SHIPPED, Column, column

KINDS = {
    "all": set(Severity),
    "inside the profile": set(Severity) - {Severity.FAULT_OUTSIDE},
    "ordinary faults": {Severity.ORDINARY_FAULT},
}


def shares(recorded: Column, chosen: set[str]) -> str:
    every, shown = Counter[Severity](), Counter[Severity]()
    for name in recorded.source.ops:
        for cause in worth_telling(causes_in(recorded.summary(name))):
            every[cause.severity] += 1
            shown[cause.severity] += any(str(case.id) in chosen for case in cause.cases)
    counts = {kind: [sum(each[key] for key in keys) for each in (shown, every)] for kind, keys in KINDS.items()}
    return ", ".join(f"{kind} {part / (whole or 1):.0%} of {whole:,}" for kind, (part, whole) in counts.items())


def main(*backends: str) -> None:
    project = load_project(BUILTIN_ROOT)
    suite = GeneratedSuite(project, is_compact=True)
    chosen = {case_id for unit in suite.units() for case_id in suite.ids(unit)}
    print(f"{len(chosen):,} cases")
    for name in backends or sorted(path.stem for path in SHIPPED.glob("*.yaml")):
        print(f"{name}: {shares(column(project, name), chosen)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
