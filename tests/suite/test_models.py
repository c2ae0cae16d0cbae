"""The shipped models, and those that a project adds. The recorded results show that each of them runs."""

import json
import runpy
import zipfile
from dataclasses import replace

import numpy as np
import onnx
import pytest

from tests.suite.planted_faults import planted
from workbench.backends.base import Failure
from workbench.cases.generated import GeneratedSuite
from workbench.cases.models import model_cases, model_outline, models
from workbench.cases.validity import why_invalid
from workbench.errors import WorkbenchError
from workbench.measure.outcomes import rule
from workbench.project.policy import Profile
from workbench.report import backend_report, support_table
from workbench.report.assessment import Assessment
from workbench.results.columns import Column
from workbench.results.record import Results
from workbench.results.verdicts import Blocker, Outcome, Scope, Verdict
from workbench.traits.rare import SUMMARY


def test_the_models_are_many_varied_and_small(project):
    paths = models(project).values()
    outlines = [model_outline(path) for path in paths]
    assert len(outlines) >= 120
    assert len({each.architecture for each in outlines}) >= 60
    assert {each.opset for each in outlines} >= set(range(13, 24))
    assert {each.exporter for each in outlines} >= {"torch legacy", "torch dynamo", "tf2onnx", "skl2onnx"}
    assert {each.precision for each in outlines} >= {"float32", "float16", "dynamic int8", "QDQ int8", "4 bits"}
    assert sum(path.stat().st_size for path in paths) < 8e6
    for path in paths:
        with zipfile.ZipFile(path) as archive:
            assert not any(word in archive.read("model.onnx") for word in (b"site-packages", b"/tmp/", b'.py"')), path


def test_the_summary_of_variants_is_that_of_the_models():
    assert runpy.run_path(SUMMARY.parent / "export/summarize.py")["summary"]() == SUMMARY.read_text()


@pytest.mark.parametrize("name", ["llama-genai", "resnet-qdq", "lstm-keras", "gpt2-float16"])
def test_a_model_is_valid_finite_and_the_same_each_time(project, name):
    [case], [again] = (model_cases(project, f"model.{name}") for _ in range(2))
    assert case.digest() == again.digest()
    assert not why_invalid(case.model)
    assert all(np.isfinite(y).all() and y.std() > 0.01 for y in case.expected)


@pytest.mark.parametrize("name", ["resnet", "gru", "llama-cache-opset23"])
def test_a_fault_in_any_op_shows(project, name):
    assert [op for op, is_seen in planted(project, f"model.{name}").items() if not is_seen] == []


def test_open_sizes_are_run_at_two_whatever_the_profile(project):
    narrow = replace(project, profile=replace(Profile(), only=True, ops=frozenset(["Abs"])))
    [case] = GeneratedSuite(narrow).cases("model.gru", lambda _: True)
    assert case.id == "model.gru-13/plain/float32/symbolic"
    assert [each.inputs["input_ids"].shape for each in (case, *case.further)] == [(2, 7), (3, 4)]


def test_a_refusal_counts_although_the_model_passes_through_a_dispute(project):
    [case] = model_cases(project, "model.svm-regressor")
    assert not rule(project, case, Failure(Verdict.UNSUPPORTED, "no")).dispute


def add_model(root, body):
    (folder := root / "test_graphs/models/mine").mkdir(parents=True)
    text = f'<ir_version: 8, opset_import: ["": 17, "own": 1]> g (float[n, 3] x) => (float[n, 3] y) {{ {body} }}'
    onnx.save(onnx.parser.parse_model(text), folder / "model.onnx")
    (root / "ops.yaml").write_text("format: 1\n")


def test_a_project_adds_its_own(workbench, tmp_path):
    add_model(tmp_path, "y = Tanh(x)")
    workbench("test", "model.mine", "-b", "onnxruntime")
    shown = json.loads(workbench("show", "model.mine", "--json").stdout)
    assert (shown["ops"], shown["has_open_sizes"]) == (["Tanh"], True)


@pytest.mark.parametrize(("body", "why"), [("y = own.Op(x)", "kernels cannot run it"), ("y = Not(x)", "not a valid")])
def test_a_model_that_cannot_be_judged_is_an_error(project, tmp_path, body, why):
    add_model(tmp_path, body)
    with pytest.raises(WorkbenchError, match=why):
        list(model_cases(replace(project, root=tmp_path), "model.mine"))


def test_the_reports_lead_with_the_models_and_what_blocks_them(project):
    results = Results("tract")
    for name, ops in {"a": [], "b": ["Erf"], "c": ["Erf", "Pad"]}.items():
        blockers = tuple(Blocker(Verdict.UNSUPPORTED, Scope.NODE, (op,)) for op in ops)
        verdict = Verdict.UNSUPPORTED if ops else Verdict.PASS
        results.add(Outcome(f"model.{name}-17/plain/float32/const", f"model.{name}", verdict, blockers=blockers))
    found = Assessment(Column(project, results))
    table = support_table.render(project, [found], {"tract": "tract.md"})
    assert table.index("**1** of 3 | Erf (2, 1), Pad (1, 0)") < table.index("Ordinary cases")
    assert "| c | Erf: refuses the op<br>Pad: refuses the op |" in backend_report.render(found, "table.md")
