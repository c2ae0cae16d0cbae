"""Getting a failed case back, with the backend's answer to it, from the outcome that a run has kept."""

from collections.abc import Sequence

from workbench.errors import WorkbenchError
from workbench.graph.case import Case, Suite
from workbench.judge.ruling import Ruling
from workbench.measure.backend_session import BackendSession
from workbench.project.settings import BackendSpec
from workbench.report.reproducer.observation import Observation
from workbench.results.verdicts import Outcome, Verdict


def fault_behind(
    outcome: Outcome, suites: Sequence[Suite], session: BackendSession, backend: BackendSpec, version: str
) -> Observation:
    case = _case(outcome.id, suites)
    if outcome.is_answered and (found := session.first_failure(case))[0].verdict is Verdict.WRONG:
        return Observation(backend, version, case, *found)
    return Observation(backend, version, case, Ruling(outcome.verdict, outcome.detail, outcome.difference))


def _case(case_id: str, suites: Sequence[Suite]) -> Case:
    """An id nearly always starts with the name of its unit, so those units are built first."""
    units = [(suite, unit) for suite in suites for unit in suite.units()]
    for suite, unit in sorted(units, key=lambda each: not case_id.startswith(each[1])):
        for case in suite.cases(unit, case_id.__eq__):
            return case
    raise WorkbenchError(f"{case_id} cannot be saved: it is no longer there.")
