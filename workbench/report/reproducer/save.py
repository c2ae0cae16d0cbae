"""Saving a fault so that it can be sent to the backend's maintainers, who need not have the workbench."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from workbench.cases.case_folders import TRANSFORMED_FILE
from workbench.cases.layout import case_files, external_data, write_case
from workbench.files import shown
from workbench.graph.case import Case
from workbench.judge.plain_bounds import plain_bounds
from workbench.localize.trial import Culprit
from workbench.measure.backend_session import BackendSession
from workbench.project.project import Project
from workbench.project.settings import TRANSFORM_KINDS
from workbench.report.reproducer.observation import GRAPH_FILE, REPORT_FILE, Observation
from workbench.report.reproducer.readme import graph_text, report
from workbench.report.reproducer.script import script_files

LARGE_BYTES = 10**7  # issue trackers take attachments of about this size


def save_fault(project: Project, fault: Observation, parent: Path, name: str, warn: Callable[[str], None]) -> Path:
    """Write the case, its graph as text, a report and a script into a new folder below `parent`, and give that."""
    fault = replace(fault, case=_with_its_weights(fault.case))
    transformed = _transformed(project, fault) if fault.backend.kind in TRANSFORM_KINDS else None
    extras = {GRAPH_FILE: graph_text(fault.case.model).encode(), **script_files(project, fault, parent)}
    extras |= case_files(fault.case, plain_bounds(project, fault.case).notes(binds=False))
    if transformed:
        extras[TRANSFORMED_FILE] = transformed
    extras[REPORT_FILE] = report(project, fault, extras).encode()
    if (size := sum(map(len, extras.values()))) > LARGE_BYTES:
        warn(f"Writing a case of {size / 10**6:,.0f} MB to {shown(parent)}. It may be too large for an issue.")
    return write_case(fault.case, parent, name, extras)


def save_culprit(
    session: BackendSession, culprit: Culprit, parent: Path, model: str, warn: Callable[[str], None]
) -> Path:
    """Save what fails in a user's model, in a folder that is named after both."""
    trial = culprit.trial
    fault = Observation(session.backend, session.version, trial.case, trial.ruling, trial.answer)
    return save_fault(session.project, fault, parent, f"{model}-{trial.case.op}", warn)


def _with_its_weights(case: Case) -> Case:
    """A case that was read from a folder has left its external data there."""
    return replace(case, files=external_data(case.model, case.path.parent)) if case.path else case


def _transformed(project: Project, fault: Observation) -> bytes | None:
    """What a transformer made of the model, if it got that far."""
    if not fault.is_wrong:
        return None
    with BackendSession(project, replace(fault.backend, answers_with_model=True)) as session:
        match session.answer(fault.case):
            case [np.ndarray() as model]:
                return model.tobytes()
            case _:
                return None
