"""Each test plants a weakness in a backend's results, and scans models on either side of it."""

import os
import time
from pathlib import Path

import onnx
import pytest

from workbench.cases.features import feature_cases
from workbench.cases.generated import plan
from workbench.results.columns import Column
from workbench.results.record import Recorded, Results
from workbench.results.verdicts import CaseId, Verdict
from workbench.scan.guarded import in_own_process
from workbench.scan.ranking import ranked
from workbench.scan.scanner import Scanner

REFUSED, WRONG = Verdict.UNSUPPORTED, Verdict.WRONG


@pytest.fixture
def backend(project):
    """Results for some ops, in which a case passes unless `weakness` gives a verdict for its id and attributes."""

    def backend(ops, weakness=lambda case, attributes: None):
        results = Results("mine")

        def put(case, attributes, is_disputed=False):
            results.put(Recorded(case, weakness(case, attributes) or Verdict.PASS, is_disputed, frozenset()))

        for name in ops.split():
            if name.startswith("feature."):
                for case in feature_cases(project, name):
                    put(CaseId.parse(case.id), {})
                continue
            for schema in project.catalogue[name].live_schemas:
                for draft, form in plan(project, project.catalogue[name], schema):
                    put(draft.id(form), draft.placed.attributes, bool(draft.dispute))
        return Column(project, results)

    return backend


def lacking(*ops):
    return lambda case, _: case.op in ops and REFUSED


def scan(column, text, opset=14, name="model.onnx"):
    model = onnx.parser.parse_model(f'<ir_version: 7, opset_import: ["" : {opset}, "local" : 1]> {text}')
    return Scanner(column).scan(Path(name), model)


def said(findings):
    return [f"{finding.title} {finding.reason}" for finding in findings]


def unary(*ops, type_="float[2, 3]"):
    nodes = " ".join(f"x{n + 1} = {op}(x{n})" for n, op in enumerate(ops))
    return f"g ({type_} x0) => ({type_} x{len(ops)}) {{ {nodes} }}"


def test_missing_wrong_and_unmeasured_are_kept_apart(backend):
    column = backend("Relu Abs Neg", lambda case, _: {"Abs": REFUSED, "Neg": WRONG}.get(case.op))
    found = scan(column, unary("Relu", "Abs", "Neg", "Ceil", "Abs"))
    assert [(b.title, b.kind, len(b.places)) for b in found.blockers] == [("Abs", "missing", 2), ("Neg", "wrong", 1)]
    assert said(found.unmeasured) == ["Ceil has no recorded cases"]
    assert [op.status for op in found.ops] == ["missing", "not measured", "faulty", "supported"]


def test_a_node_is_judged_by_its_version(backend):
    column = backend("Relu Add", lambda case, _: case[:2] == ("Relu", 13) and REFUSED)
    assert said(scan(column, unary("Relu"), opset=13).blockers) == ["Relu is refused in version 13"]
    assert not scan(column, unary("Relu"), opset=14).findings


def test_a_node_is_judged_by_its_inferred_dtype_in_each_call_of_a_function(backend):
    column = backend("Abs Cast", lambda case, _: (case.op, case.dtype) == ("Abs", "int32") and REFUSED)
    text = """g (float[2] x) => (float[2] y) {{
        a = local.F(x) b = Cast <to = {}> (a) c = local.F(b) y = Cast <to = 1> (c) }}
        <domain: "local", opset_import: ["" : 14]> F (p) => (r) {{ q = Abs(p) r = Abs(q) }}"""
    [blocker] = scan(column, text.format(onnx.TensorProto.INT32)).blockers
    assert (blocker.reason, blocker.where) == ("is refused with int32", "node 0 in function local.F and 1 more")
    assert not scan(column, text.format(onnx.TensorProto.INT64)).blockers


@pytest.mark.parametrize("dtype", ["float", "double"])
def test_a_node_is_judged_by_its_attributes(backend, dtype):
    column = backend("Trilu", lambda _, attributes: attributes.get("upper") == 0 and WRONG)
    lower, upper = (scan(column, unary(f"Trilu <upper = {n}>", type_=f"{dtype}[3, 3]")) for n in (0, 1))
    assert said(lower.blockers) == ["Trilu gives wrong answers with upper=0"]
    assert not upper.findings


def test_a_node_is_judged_by_whether_its_inputs_are_constant(backend):
    column = backend("Tile Constant", lambda case, _: (case.op, case.form) == ("Tile", "runtime") and REFUSED)
    fed = "g (float[2] x, int64[1] n) => (float[?] y) { y = Tile(x, n) }"
    constant = "g (float[2] x) => (float[?] y) { n = Constant <value = int64[1] {2}> () y = Tile(x, n) }"
    assert said(scan(column, fed, opset=13).blockers) == ["Tile is refused with repeats as a run-time input"]
    assert not scan(column, constant, opset=13).findings


def test_a_fault_in_the_data_is_a_caution_for_its_own_dtype(backend):
    column = backend("ReduceSum", lambda case, _: "2pow53" in case.sample and WRONG)
    text = "g ({0}[2, 3] x) => ({0}[1, 1] y) {{ y = ReduceSum(x) }}"
    found = scan(column, text.format("int64"), opset=13)
    assert said(found.findings) == said(found.cautions) == ["ReduceSum gives wrong answers with integers above 2**53"]
    assert not scan(column, text.format("float"), opset=13).findings
    assert not scan(column, text.format("int32"), opset=13).findings


def test_a_fault_in_a_shape_that_the_node_may_not_have_is_a_caution(backend):
    column = backend("Relu", lambda case, _: case.sample == "empty" and Verdict.CRASH)
    found = scan(column, unary("Relu", type_="float[batch, 3]"))
    assert said(found.findings) == said(found.cautions) == ["Relu crashes with an empty X"]


def test_an_opset_is_too_new_only_on_evidence(backend):
    stops = backend("Relu Abs", lambda case, _: case.version > 13 and REFUSED)
    assert said(scan(stops, unary("Abs")).blockers) == ["opset 14 is too new: no case passes above opset 13"]
    assert not scan(stops, unary("Abs"), opset=13).blockers
    assert not scan(backend("Abs"), unary("Abs")).blockers
    assert scan(backend("Abs"), unary("Abs"), opset=999).blockers


def test_an_input_type_that_nothing_takes(backend):
    column = backend("Identity", lambda case, _: case.dtype == "string" and REFUSED)
    assert 'input "x0" is string, with which no case passes' in said(
        scan(column, unary("Identity", type_="string[2]")).blockers
    )


CALLING = unary("local.F") + '<domain: "local", opset_import: ["" : 14]> F (p) => (q) { q = Add(p, p) }'


def test_a_call_is_judged_by_the_feature(backend):
    ops = "Add feature.local-functions"
    assert [(op.op, op.status) for op in scan(backend(ops), CALLING).ops] == [("Add", "supported"), ("F", "function")]
    assert not scan(backend(ops), CALLING).findings
    assert [b.title for b in scan(backend(ops, lacking("feature.local-functions")), CALLING).blockers] == [
        "feature.local-functions"
    ]


def test_a_feature_is_not_blamed_for_the_ops_in_its_cases(backend):
    column = backend("Add feature.local-functions", lacking("Add", "feature.local-functions"))
    assert [blocker.title for blocker in scan(column, CALLING).blockers] == ["Add"]


def test_a_function_that_nothing_calls_blocks_nothing(backend):
    found = scan(backend("Add Relu", lacking("Add")), CALLING.replace("local.F", "Relu"))
    assert (found.nodes, said(found.blockers), said(found.cautions)) == (2, [], ["Add is not implemented"])


def test_an_op_that_expands_into_supported_ones(backend):
    ops = "HardSwish HardSigmoid Mul"
    [blocker] = scan(backend(ops, lacking("HardSwish")), unary("HardSwish")).blockers
    assert blocker.hint.endswith("ops that mine has: HardSigmoid, Mul.")
    assert not scan(backend(ops, lacking("HardSwish", "Mul")), unary("HardSwish")).blockers[0].hint


def test_a_model_that_fails_the_checker_is_still_scanned(backend):
    found = scan(backend("Abs", lacking("Abs")), unary("Abs <odd = 1>"))
    assert "checker" in found.warnings[0]
    assert said(found.blockers) == ["Abs is not implemented"]


def test_a_crash_or_a_hang_stays_in_its_own_process():
    assert in_own_process(len, "four", seconds=60) == 4
    assert in_own_process(os._exit, 1, seconds=60) is None
    assert in_own_process(time.sleep, 600, seconds=0.1) is None


def test_next_unblocks_the_most_models_soonest(backend):
    ops = "Abs Neg Ceil Floor Exp Log Sin"
    column = backend(ops, lacking(*ops.split()))
    models = [
        ("Abs", "Neg"),
        ("Abs", "Neg"),
        ("Abs", "Neg"),
        ("Sin",),
        *[("Ceil", "Floor", "Exp", "Log")] * 2,
        ("Ceil", "Exp", "Log"),
    ]
    rows = ranked(column, [scan(column, unary(*each)) for each in models])
    assert [(row.wanted.op.name, len(row.unblocks)) for row in rows[:3]] == [("Abs", 0), ("Neg", 3), ("Sin", 1)]
    assert (rows[6].wanted.op.name, len(rows[6].unblocks)) == ("Floor", 2)
    assert rows[7].wanted.op.requests


def test_a_dtype_that_the_standard_forbids_blocks_only_a_backend_known_to_be_strict(backend):
    column, text = backend("Sum"), unary("Sum", type_="int64[2]")
    assert "does not allow" in scan(column, text, opset=13).unmeasured[0].reason
    column.source.backend = "onnxruntime"
    assert "does not allow" in scan(column, text, opset=13).blockers[0].reason


def test_one_failing_sample_does_not_condemn_the_settings_that_it_happens_to_have(backend):
    column = backend("Slice", lambda case, _: case.sample == "start-after-end" and Verdict.ERROR)
    text = """g (float[5] x) => (float[2] y) <int64[1] starts = {1}, int64[1] ends = {3}, int64[1] axes = {0}>
        { y = Slice(x, starts, ends, axes) }"""
    assert not scan(column, text, opset=13).blockers


def test_an_op_that_is_right_only_on_nothing_blocks_an_open_shape(backend):
    column = backend("Relu", lambda case, _: case.sample != "empty" and WRONG)
    assert scan(column, unary("Relu", type_="float[batch, 3]")).blockers


def test_dtypes_reach_the_end_of_a_graph_that_is_inferred_in_slices(backend):
    column = backend("Abs", lambda case, _: case.dtype == "int32" and REFUSED)
    branches = "then_branch = t () => (a) {{ a = Abs(x{0}) }}, else_branch = e () => (b) {{ b = Neg(x{0}) }}"
    nodes = " ".join(f"x{n + 1} = If <{branches.format(n)}> (c)" for n in range(450))
    [blocker] = scan(column, f"g (int32[2] x0, bool c) => (int32[2] y) {{ {nodes} y = Neg(x450) }}").blockers
    assert (blocker.reason, len(blocker.places)) == ("is refused with int32", 450)


@pytest.mark.parametrize(
    ("op", "opset", "is_blocked"),
    [("LayerNormalization", 14, False), ("ThresholdedRelu", 9, False), ("Mish", 14, True)],
)
def test_onnxruntime_has_some_ops_before_the_standard_did(project, op, opset, is_blocked):
    assert bool(scan(Column(project, Results("onnxruntime")), unary(op), opset).blockers) == is_blocked
    assert scan(Column(project, Results("mine")), unary(op), opset).blockers


def test_what_is_hidden_in_a_folder_is_no_model(backend, tmp_path):
    (tmp_path / ".venv").mkdir()
    for name in ("a.onnx", "._a.onnx", ".venv/b.onnx"):
        (tmp_path / name).touch()
    assert [found.path.name for found in Scanner(backend("")).scan_all([tmp_path])] == ["a.onnx"]
