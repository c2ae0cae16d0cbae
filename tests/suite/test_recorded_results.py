"""The committed results are what the code gives. Those that depend on the processor have flaky waivers in ops.yaml."""

import json

import onnx
import onnxruntime
import pytest

from benchmarks import agreement
from workbench.results.columns import recorded

INSTALLED = {"onnxruntime": onnxruntime.__version__, "onnx-reference": onnx.__version__}


@pytest.mark.parametrize("backend", INSTALLED)
def test_the_recorded_results_hold(workbench, project, backend):
    results = recorded(project, backend)
    assert (results.version, results.onnx) == (INSTALLED[backend], onnx.__version__), "record them again"
    done = workbench("coverage", "--check", "--json", "-b", backend, "--project", project.root, status=None)
    report = json.loads(done.stdout)
    changes = {kind: found[:5] for kind, found in report["backends"][0].items() if found and kind != "backend"}
    assert changes == {}
    assert (report["problems"], report["idle_waivers"]) == ([], [])


def test_test_and_cases_and_verify_agree_and_identity_nodes_change_nothing(project, monkeypatch):
    """`python benchmarks/agreement.py BACKEND` does this for every case."""
    monkeypatch.chdir(project.root)
    assert agreement.main("onnx-reference", "GRU", "Bernoulli", "feature.external-data") == 0
