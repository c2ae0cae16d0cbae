"""What `show` and the book tell about a pattern."""

import inspect
from dataclasses import dataclass

from workbench.cases.generated import GeneratedSuite
from workbench.cases.patterns import patterns
from workbench.files import shown
from workbench.oracle.loader import location
from workbench.oracle.protos import nodes_text
from workbench.project.project import Project
from workbench.results.verdicts import CaseId


@dataclass(frozen=True)
class PatternOutline:
    note: str
    nodes: list[str]  # of the plain sample, as lines of ONNX text
    samples: list[str]
    opsets: list[int]
    dtypes: list[str]
    source: str


def pattern_outline(project: Project, name: str) -> PatternOutline | None:
    """None for a pattern that results still name, but that no longer exists."""
    if (pattern := patterns(project).get(name)) is None:
        return None
    ids: list[CaseId] = []

    def is_first(case_id: str) -> bool:
        ids.append(CaseId.parse(case_id))
        return len(ids) == 1

    [plain] = GeneratedSuite(project).cases(name, is_first)
    file, line = location(pattern.function)
    return PatternOutline(
        " ".join((inspect.getdoc(pattern.function) or "").split()),
        [text.strip() for text in nodes_text(plain.model.graph.node).splitlines()],
        list(dict.fromkeys(each.sample for each in ids if "+" not in each.sample)),
        sorted({each.version for each in ids}),
        list(pattern.dtypes),
        f"{shown(file)}:{line}",
    )
