"""The committed results are what the code gives. Those that depend on the processor have flaky waivers in ops.yaml."""

import json
import os

import onnx
import onnxruntime
import pytest
import yaml

from benchmarks import agreement
from workbench.results import file
from workbench.results.columns import results_path

INSTALLED = {"onnxruntime": onnxruntime.__version__, "onnx-reference": onnx.__version__}


@pytest.mark.skipif(not os.environ.get("WORKBENCH_TEST_SLOW"), reason="set WORKBENCH_TEST_SLOW=1, as CI does")
@pytest.mark.parametrize("backend", INSTALLED)
def test_the_recorded_results_hold(workbench, project, backend, tmp_path):
    """They are recorded afresh, since `--check` compares only verdicts, and not disputes, dtypes or kinds of edge."""
    old = file.read(results_path(project, backend))
    assert (old.version, old.onnx) == (INSTALLED[backend], onnx.__version__), "record them again"
    settings = yaml.safe_load((project.root / "ops.yaml").read_text(encoding="utf-8"))["backends"][backend]
    (tmp_path / "ops.yaml").write_text(yaml.safe_dump({"format": 1, "backends": {backend: settings}}))
    workbench("coverage", "-b", backend)
    changed = {case.id for case in set(old) ^ set(file.read(tmp_path / f"results/{backend}.yaml"))}
    assert not changed, f"{len(changed)} cases differ, such as {', '.join(sorted(map(str, changed))[:5])}"


def test_the_tables_are_current_and_every_waiver_excuses_a_case(workbench, project):
    done = workbench("coverage", "--check", "--no-run", "--json", "--project", project.root, status=None)
    report = json.loads(done.stdout)
    assert (report["problems"], report["idle_waivers"]) == ([], [])


def test_test_and_cases_and_verify_agree_and_identity_nodes_change_nothing(project, monkeypatch):
    """`python benchmarks/agreement.py BACKEND` does this for every case."""
    monkeypatch.chdir(project.root)
    assert agreement.main("onnx-reference", "GRU", "Bernoulli", "feature.external-data", "pattern.qdq-softmax") == 0
