"""The runtime's own switches, and graphs that are large enough for its threads."""

import sys
from dataclasses import replace

import numpy as np
import pytest

from workbench.cases.generated import GeneratedSuite
from workbench.cases.layout import FolderSuite, write_case
from workbench.fuzz.findings import Findings
from workbench.fuzz.knowledge import Knowledge
from workbench.fuzz.serving import REPEATS, Serving, enlarged
from workbench.graph.load import graph_of
from workbench.kit.choices import Choices
from workbench.localize.trial import Trial
from workbench.measure.backend_session import BackendSession


@pytest.mark.parametrize("seed", range(3))
def test_lengths_that_must_agree_grow_together(graph, seed):
    large = enlarged(graph("y = MatMul(x, z)", x=np.ones((2, 3), "f"), z=np.ones((3, 5), "f")), Choices(seed))
    assert large.size > 1000
    assert (large.run()[0] == len(large.values["z"])).all()


def test_strings_are_not_enlarged(graph):
    text = graph("y = Cast<to = 8>(x)", x=np.ones((2, 3), np.float32))
    assert enlarged(text, Choices("seed")) is text


def test_a_saved_race_keeps_its_threads_and_its_repeats(graph, tmp_path):
    negation = graph("y = Neg(x)", x=np.ones(2, "f"))
    folder = write_case(Serving(switches={"threads": "4"}).case(negation.case(), negation), tmp_path, "race")
    [case] = FolderSuite(tmp_path).cases(folder.name, bool)
    assert (case.switches, len(case.data_sets)) == ({"threads": "4"}, REPEATS)


@pytest.mark.parametrize("python", ["", "python"])
def test_a_fault_names_the_switches_that_remove_it(project, tmp_path, python):
    name = "pattern.weight-only-matmul"
    case = next(GeneratedSuite(project).cases(name, lambda case_id: "/any-activations/float32/const" in case_id))
    backend = replace(project.backend("onnxruntime"), python=python and sys.executable)
    with BackendSession(project, backend) as session:
        failing = Trial(graph_of(project, case), case, *session.first_failure(case))
        assert failing.ruling.is_fault
        cures = list(Findings(session, backend, Knowledge(), tmp_path, float, print)._switches_that_remove(failing))
    assert {"optimization=basic", "session.qdq_matmulnbits_accuracy_level=1"} <= set(cures)
