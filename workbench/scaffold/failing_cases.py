"""For an op that a codebase has in part: one failing case for each cause, to add to its tests."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from workbench.authoring.author import author_cases
from workbench.cases.generated import GeneratedSuite
from workbench.dtypes import dtype_rank
from workbench.errors import WorkbenchError
from workbench.localize.run_suites import run_suites, with_waiver
from workbench.measure.pool import Pool
from workbench.measure.setup import Setup
from workbench.project.policy import FORMS
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.report.live_failures import grouped_failures
from workbench.results.columns import column
from workbench.results.verdicts import CaseId, Outcome
from workbench.scaffold.graph_views import READABLE_SIZE, GraphView, graph_view
from workbench.text import count

Progress = Callable[[int, int], None]

MAX_CANDIDATES = 12  # of one cause's cases, in the search for one that is small enough to read


@dataclass(frozen=True)
class FailingCases:
    graphs: list[GraphView]  # one for each cause
    notes: list[str]  # what was found, for the user


def failing_cases(project: Project, backend: BackendSpec, op: str, progress: Progress | None) -> FailingCases:
    """Runs the op's cases. If the backend cannot start, its recorded results stand in, and a note says so."""
    notes = []
    try:
        with Pool(Setup(project, backend, [GeneratedSuite(project, [op])])) as pool:
            outcomes = list(run_suites(pool, progress=progress))
    except WorkbenchError as error:
        recorded = column(project, backend.name)
        outcomes = [
            with_waiver(backend, Outcome(str(case.id), op, case.verdict, uses=tuple(case.uses), traits=case.traits))
            for case in recorded.cases(op)
            if not case.disputed
        ]
        instead = f", so the results recorded for {recorded.title} stand in" if outcomes else ""
        notes.append(f"{op} could not be run{instead}: {error}")
    groups = [each for each in grouped_failures(project, backend.name, outcomes, True) if each.outcomes[0].failed]
    graphs = [_plainest(project, op, each.reason, each.outcomes) for each in groups]
    if graphs:
        lines = [f"{graph.case_id}: {graph.failure}" for graph in graphs]
        notes.append("\n".join([f"{op} fails on {backend.name} for {count(len(graphs), 'cause')}:", *lines]))
    elif outcomes:
        notes.append(f"No case of {op} fails on {backend.name}.")
    return FailingCases(graphs, notes)


def _plainest(project: Project, op: str, cause: str, failed: list[Outcome]) -> GraphView:
    """The case that makes the best test: of a common dtype and a recent version, with all inputs fed, and small."""

    def rank(outcome: Outcome) -> tuple[object, ...]:
        case = CaseId.parse(outcome.id)
        is_uncommon = bool(outcome.uses) or case.dtype not in project.profile.dtypes
        return is_uncommon, FORMS.index(case.form), -case.version, dtype_rank(case.dtype)

    candidates = {outcome.id: outcome for outcome in sorted(failed, key=rank)[:MAX_CANDIDATES]}
    graphs = [graph_view(project, graph) for graph in author_cases(project, op, candidates)]
    best = min(graphs, key=lambda graph: (max(graph.size, READABLE_SIZE), rank(candidates[graph.case_id])))
    return replace(best, failure=f"{cause} {candidates[best.case_id].detail}".strip())
