"""Probes of a backend with planted faults, which otherwise runs models with onnx.reference."""

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from workbench.cases.user_model.inputs import Wishes
from workbench.measure.backend_session import BackendSession
from workbench.project.project import load_project
from workbench.results.columns import Column
from workbench.results.record import Recorded, Results
from workbench.results.verdicts import CaseId, Verdict
from workbench.scan.obstacles import Level, Trouble
from workbench.scan.probe import probe
from workbench.scan.scanner import Scanner

BACKEND = """
from types import SimpleNamespace
from onnx.reference import ReferenceEvaluator

def prepare(model, device="CPU"):
    graph = model.graph
    makers = {name: node.op_type for node in graph.node for name in node.output}
    is_open = any(dim.dim_param for value in graph.input for dim in value.type.tensor_type.shape.dim)
    for node in graph.node:
        if "Ceil" in str(node) or (node.op_type == "Tanh" and is_open) or model.doc_string:
            raise NotImplementedError("not this")
        if (makers.get(node.input[0]), node.op_type) in (("Abs", "Neg"), ("Sin", "Cos")):
            raise RuntimeError(f"cannot fuse into {node.op_type}")
        if node.op_type == "Reshape" and any(value.name == node.input[1] for value in graph.input):
            raise NotImplementedError("the shape must be known")

    def run(inputs):
        inputs = inputs if isinstance(inputs, dict) else dict(zip((value.name for value in graph.input), inputs))
        if not all(x.size for x in inputs.values()):
            raise RuntimeError("an input is empty")
        return ReferenceEvaluator(model).run(None, inputs)

    return SimpleNamespace(run=run)
"""


@pytest.fixture(scope="module")
def scan(tmp_path_factory):
    folder = tmp_path_factory.mktemp("probed")
    (folder / "picky_backend.py").write_text(BACKEND)
    (folder / "ops.yaml").write_text("format: 1\nbackends:\n  picky: {module: picky_backend}\n")
    project, results = load_project(folder), Results("picky")
    for op, verdict in (("Floor", Verdict.UNSUPPORTED), ("Sign", Verdict.WRONG)):
        results.put(Recorded(CaseId(op, 13, "plain", "float32", "runtime"), verdict, False, frozenset()))
    with BackendSession(project, project.backend("picky")) as session:
        scanner = Scanner(column := Column(project, results), lambda model: probe(session, column, model, Wishes()))

        def scan(text, change=lambda model: None):
            model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["" : 17]> {text}')
            change(model)
            (folder / "model.onnx").write_bytes(model.SerializeToString())
            [found] = scanner.scan_all([folder / "model.onnx"])
            return found

        yield scan


def chain(ops, shape="2, 3"):
    nodes = " ".join(f"x{n + 1} = {op}(x{n})" for n, op in enumerate(ops.split()))
    return f"g (float[{shape}] x0) => (float[{shape}] x{len(ops.split())}) {{ {nodes} }}"


def said(obstacles):
    return sorted(f"{each.title} {each.reason}" for each in obstacles)


def test_a_model_that_runs_has_no_blocker_whatever_was_recorded(scan):
    found = scan(chain("Floor Sign"))
    assert (found.runs, found.blockers) == (True, [])
    assert (found.at(Level.CAUTION), found.probed.is_judged) == ([], True)


def test_every_cause_is_found_once(scan):
    found = scan(chain("Tanh Floor Abs Neg Ceil Relu Sin Cos Ceil Abs Neg", shape="batch, 3"))
    assert found.runs is False
    assert said(found.blockers) == [
        "Abs+Neg fails with an error on these nodes together",
        "Ceil refuses the op",
        "Sin+Cos fails with an error on these nodes together",
        "the model refuses open sizes",
    ]


def test_a_computed_shape_stays_known_to_a_node_alone(scan):
    found = scan("g (float[n, 3] x) => (float[n, 3] y) { s = Shape(x) r = Reshape(x, s) y = Ceil(r) }")
    assert said(found.blockers) == ["Ceil refuses the op"]


def test_a_branch_is_blamed_and_not_its_if(scan):
    branches = "then_branch = t () => (float[2] a) { a = Ceil(x) }, else_branch = e () => (float[2] b) { b = Ceil(x) }"
    found = scan(f"g (float[2] x, bool c) => (float[2] y) {{ y = If <{branches}> (c) }}")
    assert said(found.blockers) == ["Ceil refuses the op"]


def test_a_failure_that_no_part_shows_is_the_models(scan):
    found = scan(chain("Relu Abs"), lambda model: setattr(model, "doc_string", "odd"))
    assert said(found.blockers) == ["the model refuses the model as a whole"]


def test_a_decoder_that_needs_a_filled_cache_runs(scan):
    found = scan("""g (float[1, length] x, float[1, past_length] past) => (float[1, ?] y)
        { y = Concat <axis = 1> (past, x) }""")
    assert (found.runs, said(found.at(Level.CAUTION))) == (True, ["the model fails with an error on an empty cache"])


def test_inputs_that_do_not_suit_the_model_blame_nobody(scan):
    found = scan("g (float[1, length] x) => (float[7] y) <int64[1] s = {7}> { y = Reshape(x, s) }")
    assert (found.runs, found.blockers) == (None, [])
    assert any("these inputs do not suit it" in each.reason for each in found.obstacles)


@pytest.mark.parametrize(("op", "blockers"), [("Relu", []), ("Ceil", ["Ceil refuses the op"])])
def test_without_weights_it_says_what_it_could_not_try(scan, op, blockers):
    def add_absent_weights(model):
        model.graph.initializer.append(numpy_helper.from_array(np.ones((3, 3), np.float32), "w"))
        onnx.external_data_helper.set_external_data(weights := model.graph.initializer[0], "absent.bin")
        weights.ClearField("raw_data")

    found = scan(f"g (float[2, 3] x) => (float[2, 3] y) {{ m = MatMul(x, w) y = {op}(m) }}", add_absent_weights)
    assert (found.runs, said(found.blockers)) == (None, blockers)
    [note] = [each for each in found.obstacles if each.kind is Trouble.NOT_PROBED]
    assert "weights are not there" in note.reason
