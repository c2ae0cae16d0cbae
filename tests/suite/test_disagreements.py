"""The book accounts for every disagreement between the kernels and the two implementations that onnx's makers keep."""

import re
import shlex

import pytest

from docs import write_disputed
from workbench.results.columns import recorded, waivers_of
from workbench.results.verdicts import PATTERN


def explained(project, backend):
    """The ops and the -k text of each command in the tables of the pages of known faults."""
    book = project.root / "docs/contributor-book"
    page = "".join((book / name).read_text(encoding="utf-8") for name in ("faults.md", "graph-faults.md"))
    for ops, keyword in re.findall(rf"(?:\| |<br>)`workbench test ([\w. -]+?) -b {backend}(?: -k ([^\s`]+))?`", page):
        yield ops.split(), "".join(shlex.split(keyword))


@pytest.mark.parametrize("backend", ["onnxruntime", "onnx-reference", "burn"])
def test_every_recorded_fault_is_explained_and_every_explanation_has_its_fault(project, backend):
    """A flaky case is recorded without its verdict, and needs its row all the same."""
    results = recorded(project, backend)
    results.waivers = [waiver for waiver in waivers_of(project, backend) if waiver.flaky]
    faults = {case.id for case in results if case.waiver or (case.counts and case.verdict.is_fault)}
    if backend == "burn":  # its many panics need no reading of the standard
        faults &= {case.id for case in results if case.verdict == "wrong"}
    # A pattern that does not load needs no reading of the standard, but may have a row.
    broken = {case.id for case in results if case.id.op.startswith(PATTERN) and case.counts and case.verdict != "pass"}
    shown = {
        (*ops, keyword): {case for case in faults | broken if case.op in ops and keyword in str(case)}
        for ops, keyword in explained(project, backend)
    }
    assert sorted(map(str, faults.difference(*shown.values()))) == []
    assert [row for row, cases in shown.items() if not cases] == []


def test_the_list_of_disputed_samples_is_current(project):
    current = write_disputed.PAGE.read_text(encoding="utf-8") == write_disputed.page(project)
    assert current, "run python docs/write_disputed.py"
