"""For an op that a codebase has in part: one failing case for each cause, to add to its tests."""

from collections.abc import Callable
from dataclasses import replace

from workbench.authoring.author import author_cases
from workbench.cases.generated import GeneratedSuite
from workbench.errors import WorkbenchError
from workbench.localize.run_suites import run_suites
from workbench.measure.pool import Pool
from workbench.measure.setup import Setup
from workbench.project.catalogue import Op
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.causes import Cause, causes_in
from workbench.results.columns import Column, column
from workbench.results.record import Results
from workbench.results.status import Status
from workbench.results.verdicts import Verdict
from workbench.scaffold.graph_views import READABLE_SIZE, GraphView, graph_view
from workbench.text import count

Progress = Callable[[int, int], None]

MAX_CANDIDATES = 12  # of one cause's cases, in the search for one that is small enough to read


def failing_graphs(
    project: Project, backend: BackendSpec, op: Op, notes: list[str], progress: Progress | None
) -> list[GraphView]:
    """Runs the op's cases, and adds what it finds to `notes`. If the backend cannot start, its results stand in."""
    results = Results(backend.name)
    try:
        with Pool(Setup(project, backend, [GeneratedSuite(project, [op.name])])) as pool:
            for outcome in run_suites(pool, progress=progress):
                results.add(outcome)
        known = Column(project, results)
    except WorkbenchError as error:
        known = column(project, backend.name)
        if known.summary(op.name).status is Status.MISSING:  # recorded before the code had the op
            known = Column(project, Results(backend.name))
        instead = f", so the results recorded for {known.title} stand in" if known.cases(op.name) else ""
        notes.append(f"{op.name} could not be run{instead}: {error}")
    causes = [cause for cause in causes_in(known.summary(op.name)) if cause.verdict is not Verdict.UNTESTABLE]
    graphs = [graph for cause in causes if (graph := _plainest(project, op, cause))]
    if graphs:
        lines = [f"{graph.case_id}: {graph.failure}" for graph in graphs]
        notes.append("\n".join([f"{op.name} fails on {backend.name} for {count(len(graphs), 'cause')}:", *lines]))
    elif known.cases(op.name) and not causes:
        notes.append(f"No case of {op.name} fails on {backend.name}.")
    return graphs


def _plainest(project: Project, op: Op, cause: Cause) -> GraphView | None:
    """The cause's first case that is small and has its inputs fed. None if the suite no longer has its cases."""
    ids = [str(case.id) for case in cause.cases[:MAX_CANDIDATES]]
    graphs = (replace(graph_view(project, g), failure=cause.sentence(op)) for g in author_cases(project, op.name, ids))

    def rank(graph: GraphView) -> tuple[int, int, int]:
        return max(graph.size, READABLE_SIZE), len(graph.initializers), ids.index(graph.case_id)

    return min(graphs, key=rank, default=None)
