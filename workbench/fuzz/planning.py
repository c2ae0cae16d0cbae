"""Setting a run up: its ops and patterns, and what is known of the backend beforehand."""

from collections import Counter
from collections.abc import Sequence

from workbench.cases.patterns import patterns
from workbench.errors import WorkbenchError
from workbench.fuzz.knowledge import Knowledge
from workbench.fuzz.outline import SAMPLE
from workbench.fuzz.samples import sources
from workbench.fuzz.steering import FuzzPlan
from workbench.fuzz.vary_patterns import as_written
from workbench.oracle.loader import local_kernels
from workbench.project.policy import waiver_for
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.columns import column
from workbench.results.verdicts import CONST, PATTERN, SUBJECT_KINDS, CaseId
from workbench.text import command

BUSY_OPS = 36  # so many of the ops that the patterns use most are drawn more often in graphs


def make_plan(project: Project, backend: BackendSpec, subjects: Sequence[str], graphs: bool, seed: int) -> FuzzPlan:
    """Named ops limit a graph to themselves. Named patterns are varied amid any ops."""
    named_patterns = [name for name in subjects if name.startswith(PATTERN)]
    named_ops = [name for name in subjects if name not in named_patterns]
    known = patterns(project) if graphs or named_patterns else {}
    for name in named_ops:
        if name.startswith(SUBJECT_KINDS):
            raise WorkbenchError(f"{name} cannot be fuzzed. Name ops or patterns.")
        if not sources(project, project.catalogue[name]).dtypes:
            raise WorkbenchError(
                f"{name} cannot be fuzzed until it has a reference kernel, and a recipe or a generator. "
                f"`{command('new-op', name)}` starts them."
            )
    profile = project.profile
    # Graphs leave out onnxruntime's own ops, since no shape inference could tell whether a changed one is still valid.
    candidates = list(project.catalogue) if graphs else project.catalogue.every_op
    ops = named_ops or [op.name for op in candidates if sources(project, op).dtypes]
    everything = len(ops)
    if not named_ops and backend.kind == "local" and project.has_local_ops:
        ops = [op for op in ops if op in local_kernels(project)] or ops
    if not named_ops and profile.only:
        ops = [op for op in ops if profile.has_op(op)] or ops
    is_limited = not named_patterns and (bool(named_ops) or len(ops) < everything)
    usable = named_patterns or [
        name
        for name, each in known.items()
        if (not is_limited or as_written(project, each).ops <= set(ops))
        and not waiver_for(backend.waivers, str(CaseId(name, each.opsets[0], SAMPLE, each.dtypes[0], CONST)), False)
    ]
    uses = Counter(op for each in known.values() for op in sorted(as_written(project, each).ops))
    busy = frozenset(op for op, _ in uses.most_common(BUSY_OPS))
    has_graphs = graphs or bool(named_patterns)
    return FuzzPlan(
        seed, ops, usable, has_graphs, is_limited, bool(named_patterns), backend.waivers, busy, backend.adapter.switches
    )


def prior_knowledge(project: Project, backend: BackendSpec, plan: FuzzPlan) -> Knowledge:
    knowledge = Knowledge()
    knowledge.note_recorded(column(project, backend.name), [*plan.ops, *plan.patterns])
    return knowledge
