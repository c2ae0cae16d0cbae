"""Scope, tolerances, waivers, regression cases and going on after an interruption."""

import json
from xml.etree import ElementTree

import numpy as np
import onnx
import pytest

from workbench.cases.generated import GeneratedSuite
from workbench.cases.layout import write_case
from workbench.errors import WorkbenchError
from workbench.files import write_files
from workbench.graph.load import graph_from
from workbench.project.project import parse_project
from workbench.report.comparison import comment, compare_columns
from workbench.results.columns import Column
from workbench.results.record import Recorded, Results
from workbench.results.verdicts import CaseId, Verdict

KERNELS = """
import os, signal
import numpy as np
from workbench.kit import kernel

@kernel("Neg")
def neg(x):
    {neg}

@kernel("Exp")
def exp(x):
    return (np.exp(x.astype(np.float64)) * 1.0005).astype(x.dtype)
"""
ONLY = "profile: {opsets: 13, dtypes: [float32], forms: [runtime], ops: [neg, Exp], only: true}\n"
PROFILE = ONLY.replace(", Exp", "")


@pytest.fixture
def setup(tmp_path):
    def write(settings="", backend="", neg="return -x"):
        text = f"{settings}backends:\n  local: {{{backend}}}\n"
        write_files({tmp_path / "ops.yaml": text, tmp_path / "ops/mine.py": KERNELS.format(neg=neg)})

    return write


@pytest.fixture
def as_json(workbench):
    return lambda *arguments, status=0: json.loads(workbench(*arguments, "--json", status=status).stdout)


def test_with_only_nothing_outside_the_profile_is_run_or_listed(setup, as_json, tmp_path):
    setup(ONLY)
    [backend] = as_json("coverage")["backends"]
    assert {op: status for op, status in backend["ops"].items() if "." not in op} == {
        "Exp": "faulty",
        "Neg": "supported",
    }
    assert sum(backend["totals"].values()) == 2
    cases = [CaseId.parse(case["id"]) for case in as_json("test", status=1)["cases"]]
    assert {case[1:2] + case[3:] for case in cases if "." not in case.op} == {(13, "float32", "runtime")}
    assert not [case for case in cases if case.op.startswith("model.")]
    assert "Conv" not in (tmp_path / "SUPPORTED-ONNX-OPS.md").read_text(encoding="utf-8")
    assert [op["op"] for op in as_json("list")["ops"]] == ["Exp", "Neg"]


@pytest.mark.parametrize(("opsets", "nearest", "version"), [("9-12", 12, 11), ("9-16", 16, 13), ("18-23", 18, 18)])
def test_a_profile_without_opset_17_keeps_the_deep_samples_and_near_misses(tmp_path, opsets, nearest, version):
    def ids(profile, unit):
        return GeneratedSuite(parse_project(tmp_path, f"profile: {profile}")).ids(unit)

    only = f"{{opsets: {opsets}, forms: [runtime, const], only: true}}"
    assert f"pattern.relu-clip-{nearest}/no-min/float32/const" in ids(only, "pattern.relu-clip")
    assert any("/long-last-axis/" in each for each in ids(only, f"ReduceMean-{version}"))
    assert not ids(only, "feature.symbolic-dimensions")


@pytest.mark.parametrize(("forms", "status"), [("runtime, const", "supported"), ("runtime, symbolic", "faulty")])
def test_a_fault_in_a_form_outside_the_profile_leaves_the_status_alone(tmp_path, forms, status):
    results = Results("mine")
    for form, verdict in (("runtime", Verdict.PASS), ("symbolic", Verdict.CRASH)):
        results.put(Recorded(CaseId("Neg", 13, "plain", "float32", form), verdict, False, frozenset()))
    assert Column(parse_project(tmp_path, f"profile: {{forms: [{forms}]}}"), results).status("Neg") == status


def test_a_tolerance_loosens_arithmetic_and_not_data_movement(setup, as_json):
    setup(ONLY, "tolerance: {float32: {rtol: 1e-3}}", neg="return -x * np.float32(1.0005)")
    verdicts = {(case["op"], case["verdict"]) for case in as_json("test", "Exp", "Neg", status=1)["cases"]}
    assert {("Exp", "pass"), ("Neg", "wrong")} <= verdicts
    assert ("Exp", "wrong") not in verdicts


def test_a_waived_failure_is_recorded_and_does_not_count(setup, workbench, as_json, tmp_path):
    waivers = '{cases: "Neg-*/float64/*", reason: Computed as float32.}, {cases: "Abs-*", reason: Gone.}'
    setup("profile: {dtypes: [float32, float64]}\n", f"waive: [{waivers}]", "return x if x.dtype == float else -x")
    assert "waived (wrong) Neg" in workbench("test", "Neg").stdout
    report = as_json("coverage", "Neg")
    assert report["backends"][0]["ops"]["Neg"] == "supported"
    assert report["idle_waivers"] == [{"backend": "local", "cases": "Abs-*", "reason": "Gone."}]
    assert "wrong:" in (tmp_path / "results/local.yaml").read_text()
    assert 'ops.yaml:3: the waiver "Abs-*" excuses no case' in workbench("coverage", "Neg", "--check").stderr


def test_a_flaky_waiver_keeps_the_file_the_same_and_the_gate_green(setup, workbench, tmp_path):
    files = []
    for neg in ("return -x", "return x"):
        setup(PROFILE, 'waive: {cases: "*", reason: A race., flaky: true}', neg)
        workbench("coverage", "Neg", *["--check"] * len(files))
        workbench("coverage", "Neg")
        files.append((tmp_path / "results/local.yaml").read_bytes())
    assert files[0] == files[1]


def add_case(project, folder, name, op):
    text = f'<ir_version: 8, opset_import: ["": 13]> g (float[2] x) => (float[2] y) {{ y = {op}(x) }}'
    write_case(graph_from(project, onnx.parser.parse_model(text), {"x": np.float32([1, 2])}).case(), folder, name)


def test_a_failing_regression_case_fails_the_gate_until_it_is_on_record(setup, workbench, project, tmp_path):
    setup(PROFILE + "cases: [my cases]\n")
    assert "my cases: no such folder" in workbench("coverage", status=2).stderr
    (tmp_path / "my cases").mkdir()
    workbench("coverage", "Neg")
    add_case(project, tmp_path / "my cases", "fine", "Neg")
    workbench("coverage", "cases.*", "--check")
    add_case(project, tmp_path / "my cases/deep", "broken", "Exp")
    assert "/deep.broken/" in workbench("coverage", "--check", status=1).stdout
    workbench("coverage", "cases.*")
    workbench("coverage", "cases.*", "--check")


def test_a_projects_own_failing_sample_fails_the_gate_and_a_replacement_is_named(setup, workbench, as_json, tmp_path):
    setup(PROFILE, neg="return x if x.size == 37 else -x")
    workbench("coverage", "Neg")
    builtin = as_json("show", "Neg")["samples"][0]["name"]
    recipe = "from workbench.kit import Sample, recipe\n@recipe('Neg')\ndef neg(draw):\n"
    recipe += f"    yield Sample('{builtin}', draw(3))\n    yield Sample('mine', draw(37))\n"
    write_files({tmp_path / "test_graphs/recipes/neg.py": recipe})
    done = workbench("coverage", "Neg", "--check", status=1)
    assert "1 failing case of the project's own: Neg-13/mine/float32/runtime" in done.stdout
    assert f"replace these built-in samples: Neg/{builtin}." in done.stderr


INTERRUPTING = """open("calls", "a").write("x")
    if os.path.exists("stop") and x.dtype == np.int8:
        os.remove("stop"), __import__("time").sleep(0.5), os.kill(os.getppid(), signal.SIGINT), signal.pause()
    return -x"""


@pytest.fixture
def calls(setup, workbench, tmp_path):
    """Runs `coverage Neg`, and counts the calls of the backend. With `stop`, the run is interrupted halfway."""
    setup(neg=INTERRUPTING)

    def run(*arguments, stop=False):
        write_files({tmp_path / name: "" for name in ("calls", *["stop"] * stop)})
        env = {"WORKBENCH_CACHE": str(tmp_path / "cache")}
        workbench("coverage", "Neg", "-j", 1, *arguments, status=130 if stop else 0, env=env)
        return len((tmp_path / "calls").read_text())

    return run


def test_an_interrupted_run_goes_on_only_when_asked_to(calls, tmp_path):
    first = calls(stop=True)
    assert not (tmp_path / "results").exists()
    rest = calls("--resume")
    resumed = (tmp_path / "results/local.yaml").read_bytes()
    calls(stop=True)
    # Answers that were still waiting for the judge are asked for again.
    assert first - 1 + rest >= calls() == calls("--resume") > rest
    assert (tmp_path / "results/local.yaml").read_bytes() == resumed


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("reference/neg.py", "from workbench.kit import kernel\n@kernel('Neg')\ndef neg(x): return x"),
        ("ops/mine.py", KERNELS.format(neg="return x")),
        ("ops.yaml", PROFILE),
    ],
    ids=["reference", "backend", "profile"],
)
def test_no_verdict_from_before_an_edit_is_resumed(calls, tmp_path, file, text):
    calls(stop=True)
    write_files({tmp_path / file: text})
    calls("--resume")
    calls("--check")


def test_junit_has_times_and_the_failure_in_the_body(setup, workbench, tmp_path):
    setup(ONLY)
    workbench("test", "Exp", "--junit", "out.xml", status=1)
    root = ElementTree.parse(tmp_path / "out.xml").getroot()
    assert all(float(case.get("time")) > 0 for case in root.iter("testcase"))
    assert float(root.find("testsuite").get("time")) > 0
    assert root.find(".//failure").text.startswith("wrong: values:")


@pytest.mark.parametrize("backends", [12, 700])
def test_the_summary_fits_a_comment_for_any_number_of_backends(project, backends):
    def column(verdict):
        results = Results("a-backend-with-a-long-name")
        for op in list(project.catalogue)[:60]:
            results.put(
                Recorded(
                    CaseId(op.name, op.schemas[-1].version, "a", "float32", "runtime"), verdict, False, frozenset()
                )
            )
        return Column(project, results)

    text = comment([compare_columns(column(Verdict.PASS), column(Verdict.WRONG))] * backends)
    assert 20_000 < len(text) < 65_536
    assert "Regressions: 60 cases" in text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("profile: {ops: [Convv]}", "Did you mean Conv"),
        ("profile: {forms: [static]}", "expected one of runtime, const, symbolic"),
        ("profile: {ops: []}", "at least one op"),
        ("backends: {tract: {tolerance: {rtol: 1e-3}}}", "given by dtype"),
        ("backends: {tract: {tolerance: {int8: {atol: 1}}}}", "int8 is always compared exactly"),
        ("backends: {tract: {tolerance: {float32: {atol: nan}}}}", "atol is a number from 0 up"),
        ("backends: {tract: {waive: [{cases: Abs-*}]}}", "needs a `reason`"),
        ("backends: {tract: {waive: [{reason: Why not.}]}}", "needs `cases`"),
    ],
)
def test_a_mistake_in_these_keys_is_named(tmp_path, text, message):
    with pytest.raises(WorkbenchError, match=f"ops.yaml:1: .*{message}"):
        parse_project(tmp_path, text)
