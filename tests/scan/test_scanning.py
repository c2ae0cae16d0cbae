"""Each test plants a weakness in a backend's results, and scans models on either side of it."""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import pytest

from workbench.cases.generated import GeneratedSuite, plan
from workbench.cases.user_model.model import UserModel
from workbench.graph.describe import case_traits
from workbench.project.policy import Waiver
from workbench.report.ranking import ranked
from workbench.results.columns import Column
from workbench.results.record import Recorded, Results
from workbench.results.verdicts import CaseId, Verdict
from workbench.scan.guarded import in_own_process
from workbench.scan.needs import needs_of
from workbench.scan.obstacles import Level
from workbench.scan.scanner import Scanner

REFUSED, WRONG = Verdict.UNSUPPORTED, Verdict.WRONG


@pytest.fixture
def backend(project):
    """Results for some ops, in which a case passes unless `weakness` gives a verdict for its id and attributes."""

    def backend(ops, weakness=lambda case, attributes: None):
        results = Results("mine")

        def put(case, attributes, traits, is_disputed=False):
            results.put(
                Recorded(case, weakness(case, attributes) or Verdict.PASS, is_disputed, frozenset(), traits=traits)
            )

        for name in ops.split():
            if name.startswith(("feature.", "pattern.")):
                for case in GeneratedSuite(project).cases(name, lambda _: True):
                    put(CaseId.parse(case.id), {}, case.traits)
                continue
            for schema in project.catalogue[name].live_schemas:
                for draft, form in plan(project, project.catalogue[name], schema):
                    traits = case_traits(draft.graph(form), draft.expected)
                    put(draft.id(form), draft.placed.attributes, traits, bool(draft.dispute))
        return Column(project, results)

    return backend


def lacking(*ops):
    return lambda case, _: case.op in ops and REFUSED


def scan(column, text, opset=14, name="model.onnx"):
    model = onnx.parser.parse_model(f'<ir_version: 7, opset_import: ["" : {opset}, "local" : 1]> {text}')
    with TemporaryDirectory() as folder:
        (path := Path(folder) / name).write_bytes(model.SerializeToString())
        return Scanner(column).scan(UserModel(column.project, path))


def said(obstacles):
    return [f"{obstacle.title} {obstacle.reason}" for obstacle in obstacles]


def unary(*ops, type_="float[2, 3]"):
    nodes = " ".join(f"x{n + 1} = {op}(x{n})" for n, op in enumerate(ops))
    return f"g ({type_} x0) => ({type_} x{len(ops)}) {{ {nodes} }}"


def test_missing_wrong_and_unmeasured_are_kept_apart(backend):
    column = backend("Relu Abs Neg", lambda case, _: {"Abs": REFUSED, "Neg": WRONG}.get(case.op))
    found = scan(column, unary("Relu", "Abs", "Neg", "Ceil", "Abs"))
    assert [(b.title, b.kind, len(b.places)) for b in found.blockers] == [("Abs", "missing", 2), ("Neg", "wrong", 1)]
    assert said(found.at(Level.UNKNOWN)) == ["Ceil has no recorded cases"]
    assert [op.status for op in found.ops] == ["missing", "not measured", "faulty", "supported"]


def test_a_node_is_judged_by_its_version(backend):
    column = backend("Relu Add", lambda case, _: case[:2] == ("Relu", 13) and REFUSED)
    assert said(scan(column, unary("Relu"), opset=13).blockers) == ["Relu refuses opset 13"]
    assert not scan(column, unary("Relu"), opset=14).obstacles


def test_a_node_is_judged_by_its_inferred_dtype_in_each_call_of_a_function(backend):
    column = backend("Abs Cast", lambda case, _: (case.op, case.dtype) == ("Abs", "int32") and REFUSED)
    text = """g (float[2] x) => (float[2] y) {{
        a = local.F(x) b = Cast <to = {}> (a) c = local.F(b) y = Cast <to = 1> (c) }}
        <domain: "local", opset_import: ["" : 14]> F (p) => (r) {{ q = Abs(p) r = Abs(q) }}"""
    [blocker] = scan(column, text.format(onnx.TensorProto.INT32)).blockers
    assert (blocker.reason, blocker.where) == ("refuses int32", "node 0 in function local.F and 1 more")
    assert not scan(column, text.format(onnx.TensorProto.INT64)).blockers


@pytest.mark.parametrize("dtype", ["float", "double"])
def test_a_node_is_judged_by_its_attributes(backend, dtype):
    column = backend("Trilu", lambda _, attributes: attributes.get("upper") == 0 and WRONG)
    lower, upper = (scan(column, unary(f"Trilu <upper = {n}>", type_=f"{dtype}[3, 3]")) for n in (0, 1))
    assert said(lower.obstacles) == ["Trilu gives a wrong result on upper=0"]
    assert bool(lower.blockers) == (dtype == "float")
    assert not upper.obstacles


def test_a_node_is_judged_by_whether_its_inputs_are_constant(backend):
    column = backend("Tile Constant", lambda case, _: (case.op, case.form) == ("Tile", "runtime") and REFUSED)
    fed = "g (float[2] x, int64[1] n) => (float[?] y) { y = Tile(x, n) }"
    constant = "g (float[2] x) => (float[?] y) { n = Constant <value = int64[1] {2}> () y = Tile(x, n) }"
    assert said(scan(column, fed, opset=13).blockers) == ["Tile refuses settings at run time"]
    assert not scan(column, constant, opset=13).obstacles


def test_a_fault_in_the_data_is_noted_for_its_own_dtype(backend):
    column = backend("ReduceSum", lambda case, _: "2pow53" in case.sample and WRONG)
    text = "g ({0}[2, 3] x) => ({0}[1, 1] y) {{ y = ReduceSum(x) }}"
    found = scan(column, text.format("int64"), opset=13)
    assert said(found.obstacles) == said(found.at(Level.RARE))
    assert said(found.obstacles) == ["ReduceSum gives a wrong result on integers beyond 53 bits"]
    assert not scan(column, text.format("float"), opset=13).obstacles
    assert not scan(column, text.format("int32"), opset=13).obstacles


@pytest.mark.parametrize(
    ("shape", "levels"),
    [("2, 3", []), ("batch, 3", [Level.RARE]), ("2, past_length", [Level.CAUTION]), ("0, 3", [Level.CAUTION])],
)
def test_an_edge_case_is_a_caution_for_a_node_that_may_meet_it(backend, shape, levels):
    column = backend("Relu", lambda case, _: "empty" in case.sample and Verdict.CRASH)
    found = scan(column, unary("Relu", type_=f"float[{shape}]")).obstacles
    assert [each.level for each in found] == levels
    assert all("empty" in each.reason for each in found)


def test_an_attribute_that_only_edge_cases_have_is_not_blamed(backend):
    column = backend("Reshape", lambda case, _: case.sample == "allowzero" and REFUSED)
    text = "g (float[2, 4] x) => (float[4, 2] y) <int64[2] s = {4, 2}> { y = Reshape <allowzero = 1> (x, s) }"
    assert not scan(column, text).blockers


def test_what_follows_from_shapes_is_no_run_time_input(backend):
    column = backend("Reshape Shape", lambda case, _: (case.op, case.form) == ("Reshape", "runtime") and REFUSED)
    text = "g (float[1, 4] x, float[1, 2, 2] like, int64[3] fed) => (float[1, 2, 2] y) {{ s = Shape(like) y = {} }}"
    assert not scan(column, text.format("Reshape(x, s)")).obstacles
    assert scan(column, text.format("Reshape(x, fed)")).blockers


def test_a_dtype_can_fail_in_one_form(backend):
    column = backend("Tile", lambda case, _: (case.dtype, case.form) == ("float16", "const") and REFUSED)
    text = "g ({0}[2] x) => ({0}[4] y) <int64[1] n = {{2}}> {{ y = Tile(x, n) }}"
    assert said(scan(column, text.format("float16")).blockers) == ["Tile refuses initializers with float16"]
    assert not scan(column, text.format("float"), opset=13).obstacles


def test_a_failure_with_open_dimensions_is_a_caution_for_a_node_that_has_some(backend):
    column = backend("Flatten", lambda case, _: case.form == "symbolic" and REFUSED)
    text = "g (bool[{}] x) => (bool[?, ?] y) {{ y = Flatten(x) }}"
    assert said(scan(column, text.format("batch, length")).at(Level.CAUTION)) == ["Flatten refuses open sizes"]
    assert not scan(column, text.format("2, 8")).obstacles
    ones = text.format("batch, length").replace("y = Flatten(x)", "s = Shape(x) m = ConstantOfShape(s) y = Flatten(m)")
    assert scan(column, ones.replace("bool[?", "float[?")).at(Level.CAUTION)


def test_an_operand_that_follows_from_open_sizes_is_not_certain_to_be_a_constant(backend):
    column = backend("Tile Shape Abs Expand", lambda case, _: (case.op, case.form) == ("Tile", "const") and REFUSED)
    text = """g (float[2] x, float[n] like) => (float[?] y) <int64[1] two = {2}>
        { s = Shape(like) t = Abs(s) wide = Expand(two, t) y = Tile(x, wide) }"""
    assert said(scan(column, text, opset=13).at(Level.CAUTION)) == ["Tile refuses initializers"]


def test_an_attribute_that_is_left_out_can_be_the_cause(backend):
    column = backend("Resize", lambda case, attributes: case.version == 13 and "mode" not in attributes and REFUSED)
    text = (
        'g (float[1, 1, 2, 2] x) => (float[1, 1, 4, 4] y) <float[4] s = {{1, 1, 2, 2}}> {{ y = Resize {} (x, "", s) }}'
    )
    assert said(scan(column, text.format(""), opset=13).obstacles) == ["Resize refuses mode left out in opsets 13-17"]
    assert not scan(column, text.format('<mode = "nearest", nearest_mode = "floor">'), opset=13).blockers


def test_a_waived_failure_still_blocks(backend):
    column = backend("Abs", lacking("Abs"))
    column.source.waivers = [Waiver("Abs-*", "Not planned.")]
    assert said(scan(column, unary("Abs")).blockers) == ["Abs is not implemented"]


def test_a_single_file_above_the_limit_of_protobuf(backend, monkeypatch):
    monkeypatch.setattr("workbench.scan.scanner.MAX_FILE_BYTES", 10)
    [blocker] = scan(backend("Relu"), unary("Relu")).blockers
    assert "2 GiB" in blocker.reason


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
    assert not scan(backend(ops), CALLING).obstacles
    assert [b.title for b in scan(backend(ops, lacking("feature.local-functions")), CALLING).blockers] == [
        "feature.local-functions"
    ]


def test_a_feature_is_not_blamed_for_the_ops_in_its_cases(backend):
    column = backend("Add feature.local-functions", lacking("Add", "feature.local-functions"))
    assert [blocker.title for blocker in scan(column, CALLING).blockers] == ["Add"]


def test_a_function_that_nothing_calls_blocks_nothing(backend):
    found = scan(backend("Add Relu", lacking("Add")), CALLING.replace("local.F", "Relu"))
    assert (found.nodes, said(found.blockers), said(found.at(Level.CAUTION))) == (2, [], ["Add is not implemented"])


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
    rows = ranked(column, {str(n): needs_of(column, scan(column, unary(*each))) for n, each in enumerate(models)})
    assert [(row.need.name, len(row.unblocks), len(row.completes)) for row in rows[:3]] == [
        ("Abs", 0, 0),
        ("Neg", 0, 3),
        ("Sin", 1, 0),
    ]
    assert (rows[6].wanted.op.name, len(rows[6].completes)) == ("Floor", 2)
    assert rows[7].wanted.op.requests


def test_a_dtype_that_the_standard_forbids_is_not_measured(backend):
    assert (
        "does not allow" in scan(backend("Sum"), unary("Sum", type_="int64[2]"), opset=13).at(Level.UNKNOWN)[0].reason
    )


def test_one_failing_sample_does_not_condemn_the_settings_that_it_happens_to_have(backend):
    column = backend("Slice", lambda case, _: case.sample == "start-after-end" and Verdict.ERROR)
    text = """g (float[5] x) => (float[2] y) <int64[1] starts = {1}, int64[1] ends = {3}, int64[1] axes = {0}>
        { y = Slice(x, starts, ends, axes) }"""
    assert not scan(column, text, opset=13).blockers


def test_an_op_that_is_right_only_on_nothing_is_in_the_way_of_an_open_shape(backend):
    column = backend("Relu", lambda case, _: case.sample != "empty" and WRONG)
    assert scan(column, unary("Relu", type_="float[batch, 3]")).obstacles[0].level <= Level.CAUTION


def test_dtypes_reach_the_end_of_a_graph_that_is_inferred_in_slices(backend):
    column = backend("Abs", lambda case, _: case.dtype == "int32" and REFUSED)
    branches = "then_branch = t () => (a) {{ a = Abs(x{0}) }}, else_branch = e () => (b) {{ b = Neg(x{0}) }}"
    nodes = " ".join(f"x{n + 1} = If <{branches.format(n)}> (c)" for n in range(450))
    [blocker] = scan(column, f"g (int32[2] x0, bool c) => (int32[2] y) {{ {nodes} y = Neg(x450) }}").blockers
    assert (blocker.reason, len(blocker.places)) == ("refuses int32", 450)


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
