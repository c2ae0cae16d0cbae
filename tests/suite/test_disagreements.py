"""The notes account for every disagreement between the kernels and the two implementations that onnx's makers keep."""

import pytest

from docs import write_disputed
from workbench.report.notes import notes_on
from workbench.results.columns import SHIPPED, column
from workbench.verdict import FAULTS, Verdict

#: Burn's many panics need no reading of the standard.
READ = {"onnxruntime": FAULTS, "onnx-reference": FAULTS, "burn": {Verdict.WRONG}}


@pytest.mark.parametrize("backend", sorted(path.stem for path in SHIPPED.glob("notes/*.yaml")))
def test_every_explanation_has_its_failure_and_every_fault_that_matters_is_explained(project, backend):
    """A flaky case is recorded without its verdict, and needs its explanation all the same."""
    recorded = column(project, backend) if (SHIPPED / f"{backend}.yaml").exists() else None
    if recorded is None:
        assert "faults:" not in (SHIPPED / f"notes/{backend}.yaml").read_text(encoding="utf-8")
        return
    recorded.source.waivers = [waiver for waiver in recorded.source.waivers if waiver.flaky]
    failures, notes = [case for case in recorded.source if not case.passed], notes_on(recorded)
    assert [each.cases for each in notes.faults if not any(map(each.covers, failures))] == []
    if backend in READ:
        faults = (case for case in failures if case.waiver or (case.counts and case.verdict in READ[backend]))
        assert [str(case.id) for case in faults if not notes.explaining([case])] == []


def test_the_list_of_disputed_samples_is_current(project):
    current = write_disputed.PAGE.read_text(encoding="utf-8") == write_disputed.page(project)
    assert current, "run python docs/write_disputed.py"
