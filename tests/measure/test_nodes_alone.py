"""A project's own pattern, on kernels that misbehave either always or only behind another node."""

import json

import pytest

from workbench.files import write_files

PATTERN = """
from workbench.kit import pattern

@pattern("abs-neg", opsets=(17,))
def abs_neg(g):
    "A note."
    return -g.pick(g.Abs, other=g.Relu)(g.input(2, 3))
"""

OPS = """
import os
import numpy as np
from workbench.kit import kernel

made = []

@kernel("Abs")
def absolute(x):
    made.append(np.abs(x))
    return made[-1]

@kernel("Neg")
def negate(x):
    if {always} or any(x is y for y in made):
        {mischief}
    return -x
"""

PLAIN, OTHER = (f"pattern.abs-neg-17/{sample}/float32/const" for sample in ("plain", "other"))


def write(folder, mischief="pass", always=False, pattern=PATTERN):
    ops = OPS.format(mischief=mischief, always=always)
    write_files(
        {
            folder / "ops.yaml": "format: 1\n",
            folder / "ops/two.py": ops,
            folder / "test_graphs/patterns/own.py": pattern,
        }
    )


def outcomes(workbench, *options, status):
    done = workbench("test", "pattern.abs-neg", "-j", 1, "--json", *options, status=status)
    return {case["id"]: (case["verdict"], case["detail"]) for case in json.loads(done.stdout)["cases"]}


@pytest.mark.parametrize(("mischief", "verdict"), [("return x", "wrong"), ("1 / 0", "error"), ("os.abort()", "crash")])
def test_a_pattern_counts_only_when_its_nodes_run_alone(workbench, tmp_path, mischief, verdict):
    write(tmp_path, mischief)
    assert outcomes(workbench, "-k", PLAIN, status=1)[PLAIN][0] == verdict
    write(tmp_path, mischief, always=True)
    found, detail = outcomes(workbench, "-k", PLAIN, status=1)[PLAIN]
    assert found == "untestable"
    assert detail.startswith(f"its Neg does not pass alone ({verdict}: ")


def test_a_pattern_is_recorded_gated_and_shown(workbench, tmp_path):
    write(tmp_path)
    found = outcomes(workbench, status=0)
    assert found[PLAIN][0] == "pass"
    assert found[OTHER][1].startswith("its Relu does not pass alone (unsupported: ")
    workbench("coverage", "pattern.abs-*", "-j", 1)
    write(tmp_path, "return x")
    assert "pattern.abs-neg" in workbench("coverage", "pattern.abs-neg", "-j", 1, "--check", status=1).stdout
    assert "faulty patterns: abs-neg" in workbench("coverage", "pattern.abs-neg", "-j", 1).stdout
    assert "| 1 | 0 | 0 | 0/10 | abs-neg |" in (tmp_path / "SUPPORTED-ONNX-OPS.md").read_text(encoding="utf-8")
    listed = json.loads(workbench("list", "--patterns", "--status", "faulty", "--json").stdout)["ops"]
    assert listed == [{"op": "pattern.abs-neg", "status": "faulty"}]
    shown = json.loads(workbench("show", "pattern.abs-neg", "--json").stdout)
    assert (shown["note"], shown["samples"][:2], len(shown["nodes"])) == ("A note.", ["plain", "other"], 2)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("other=", "no_ops=", 'every pattern has a sample "no-ops"'),
        ("g.Relu", "g.Reluu", "Did you mean Relu"),
        ("g.Relu", "g.Gelu", "opset 17 has no Gelu"),
        ("(17,)", "()", "needs an opset"),
        ('"abs-neg"', '"abs-nag"', "Did you mean pattern.abs-nag"),
    ],
)
def test_a_mistake_in_a_pattern_is_named_and_never_a_verdict(workbench, tmp_path, old, new, message):
    write(tmp_path, pattern=PATTERN.replace(old, new))
    assert message in workbench("test", "pattern.abs-neg", "-j", 1, status=2).stderr
