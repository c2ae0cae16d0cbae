"""What `show` and the book tell about a pattern."""

import inspect
from dataclasses import dataclass

from workbench.cases.cache import CaseCache
from workbench.cases.generated import GeneratedSuite, our_fault
from workbench.cases.patterns import pattern_cases, patterns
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


def note_and_nodes(project: Project, name: str, cache: CaseCache) -> tuple[str, list[str]]:
    """The part of an outline that needs only the plain sample, and so is quick. Empty if there is no such pattern."""
    if cache.keeps(name) and (kept := cache.load(f"{name}.outline")):
        return kept[0], kept[1]
    if (pattern := patterns(project).get(name)) is None:
        return "", []
    with our_fault(project, name):
        nodes = nodes_text(next(pattern_cases(project, name)).model.graph.node)
    found = " ".join((inspect.getdoc(pattern.function) or "").split()), [line.strip() for line in nodes.splitlines()]
    if cache.keeps(name):
        cache.save(f"{name}.outline", found)
    return found


def pattern_outline(project: Project, name: str) -> PatternOutline | None:
    """None for a pattern that results still name, but that no longer exists."""
    if (pattern := patterns(project).get(name)) is None:
        return None
    ids: list[CaseId] = []

    def is_first(case_id: str) -> bool:
        ids.append(CaseId.parse(case_id))
        return len(ids) == 1

    [_] = GeneratedSuite(project).cases(name, is_first)
    file, line = location(pattern.function)
    return PatternOutline(
        *note_and_nodes(project, name, CaseCache(project)),
        list(dict.fromkeys(each.sample for each in ids if "+" not in each.sample)),
        sorted({each.version for each in ids}),
        list(pattern.dtypes),
        f"{shown(file)}:{line}",
    )
