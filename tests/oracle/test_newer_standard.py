"""What a later standard brings is not judged by today's kernels."""

import json
import os
from pathlib import Path

import numpy as np
import onnx
import pytest

from workbench.dtypes import dtype_of
from workbench.graph.graph import FedGraph
from workbench.project.schema import CHECKED_OPSETS, UNCHECKED

NEXT = CHECKED_OPSETS[""] + 1

#: Makes the installed onnx look like its next release, in which Neg has changed.
NEXT_RELEASE = f"""
from onnx import defs

parameter = defs.OpSchema.FormalParameter
defs.register_schema(
    defs.OpSchema(
        "Neg", "", {NEXT}, inputs=[parameter("X", "T")], outputs=[parameter("Y", "T")],
        type_constraints=[("T", ["tensor(float)"], "")],
    )
)
"""
DOUBLING = f"""
from workbench.kit import kernel

@kernel("Neg", since={NEXT})
def neg(x):
    return x + x
"""


@pytest.fixture
def later(workbench, tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / "sitecustomize.py").write_text(NEXT_RELEASE)
    (tmp_path / "ops.yaml").write_text("format: 1\n")
    env = {"PYTHONPATH": os.pathsep.join(map(str, (site, Path(__file__).parents[2]))), "WORKBENCH_CACHE": str(site)}
    return lambda *arguments, **options: workbench(*arguments, env=env, **options)


def test_a_newer_version_has_no_cases_until_a_kernel_is_written_for_it(later, tmp_path):
    def versions(done):
        return {case["id"].partition("/")[0] for case in json.loads(done.stdout)["cases"]}

    arguments = "test", "Neg", "-b", "reference", "-k", "/scalar/float32/runtime", "-j", 1, "--json"
    done = later(*arguments)
    assert versions(done) == {"Neg-1", "Neg-6", "Neg-13"}
    assert f"Neg-{NEXT} {UNCHECKED}" in " ".join(done.stderr.split())
    (tmp_path / "reference").mkdir()
    (tmp_path / "reference/neg.py").write_text(DOUBLING)
    assert f"Neg-{NEXT}" in versions(later(*arguments))


def test_verify_does_not_judge_a_newer_version_by_its_old_meaning(later, tmp_path):
    (tmp_path / "ops").mkdir()
    (tmp_path / "ops/neg.py").write_text(DOUBLING)
    text = f'<ir_version: 9, opset_import: ["": {NEXT}]> g (float[6] x) => (float[6] y) {{ y = Neg(x) }}'
    onnx.save(onnx.parser.parse_model(text), tmp_path / "m.onnx")
    done = later("verify", "m.onnx", "-b", "local", status=1)
    assert "inconclusive" in done.stdout
    assert UNCHECKED in " ".join((done.stdout + done.stderr).split())


@pytest.mark.parametrize(("domain", "op"), [("", "Abs"), ("ai.onnx.ml", "Binarizer")])
def test_no_kernel_runs_in_a_newer_opset(project, domain, op):
    node = onnx.helper.make_node(op, ["x"], ["y"], domain=domain)
    graph = FedGraph(project, [node], {domain: CHECKED_OPSETS[domain] + 1}, {"x": np.float32([1])}, ["y"])
    with pytest.raises(NotImplementedError, match=UNCHECKED):
        graph.run()


def test_a_newer_dtype_is_not_implemented():
    with pytest.raises(NotImplementedError, match="is newer than"):
        dtype_of(99)
