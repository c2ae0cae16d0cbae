"""adapt, against a backend that computes as our kernels do, and has the weaknesses that each test gives it."""

import json
from textwrap import dedent

import numpy as np
import onnx
import pytest
from onnx import numpy_helper
from onnx.reference import ReferenceEvaluator

from workbench.graph.observed import Observed

BACKEND = """
from types import SimpleNamespace
from workbench.oracle.interpreter import Interpreter
from workbench.oracle.loader import reference_kernels
from workbench.oracle.protos import fed_inputs, model_nodes
from workbench.project.project import builtin_project

def prepare(model, device="CPU", **options):
    graph, project = model.graph, builtin_project()
    ops = {{node.op_type for node in model_nodes(model)}}
    makers = {{name: node.op_type for node in graph.node for name in node.output}}
    pairs = {{(makers.get(name), node.op_type) for node in graph.node for name in node.input}}
    dims = {{dim.dim_param for value in graph.input for dim in value.type.tensor_type.shape.dim}} - {{""}}
    if {refuses}:
        raise NotImplementedError("not this")
    interpreter = Interpreter(model, reference_kernels(project), project.catalogue)
    names = [value.name for value in fed_inputs(graph)]
    return SimpleNamespace(run=lambda x: interpreter.run(x if isinstance(x, dict) else dict(zip(names, x))))
"""
CHAIN = "g (float[batch, n] x) => (float[batch, n] y) { a = Tanh(x) [soft] b = Softsign(a) y = Exp(b) }"


def save(folder, text, opset=18, **options):
    model = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["": {opset}, "my": 1]>\n{text}')
    model.metadata_props.add(key="licence", value="mine")
    onnx.save(model, folder / "m.onnx", **options)
    return model


@pytest.fixture
def adapt(workbench, tmp_path):
    def run(refuses, *arguments, status=0, out="out.onnx"):
        (tmp_path / "picky.py").write_text(BACKEND.format(refuses=refuses))
        (tmp_path / "ops.yaml").write_text("backends: {picky: {module: picky}}")
        report = json.loads(
            workbench("adapt", "m.onnx", "--out", out, "--json", "-j1", *arguments, status=status).stdout
        )
        assert (tmp_path / out).exists() == (report["verdict"] != "failed") == bool(report["path"])
        return report

    return run


def assert_same_answers(folder, **inputs):
    old, new = (onnx.load(folder / name) for name in ("m.onnx", "out.onnx"))
    onnx.checker.check_model(new, full_check=True)
    for theirs, ours in zip(*(ReferenceEvaluator(each).run(None, inputs) for each in (old, new)), strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=1e-5)
    return new


def test_only_what_fails_is_rewritten_and_the_rest_of_the_file_stays(adapt, tmp_path):
    old = save(tmp_path, CHAIN)
    report = adapt('"Softsign" in ops', "--dim", "batch=2")
    assert (report["verdict"], report["fixed_dims"]) == ("adapted", {})
    assert [(each["nodes"], each["cause"]) for each in report["rewrites"]] == [(["soft"], "Softsign: refuses the op")]
    new = assert_same_answers(tmp_path, x=np.linspace(-9, 9, 35, dtype=np.float32).reshape(5, 7))
    assert (new.graph.input, new.graph.output, new.metadata_props) == (
        old.graph.input,
        old.graph.output,
        old.metadata_props,
    )
    assert (new.graph.node[0], new.graph.node[-1]) == (old.graph.node[0], old.graph.node[-1])


def test_a_model_that_needs_nothing_is_written_as_it_is_and_nothing_is_overwritten(adapt, workbench, tmp_path):
    save(tmp_path, CHAIN)
    assert adapt("False")["verdict"] == "unchanged"
    assert (tmp_path / "out.onnx").read_bytes() == (tmp_path / "m.onnx").read_bytes()
    for out in ("out.onnx", "m.onnx"):
        assert "exists already" in workbench("adapt", "m.onnx", "--out", out, status=2).stderr
    assert "no open dimension" in workbench("adapt", "m.onnx", "--out", "new.onnx", "--dim", "bach=1", status=2).stderr


def test_an_axis_is_fixed_only_by_leave_and_only_if_it_must_be(adapt, tmp_path):
    save(tmp_path, CHAIN)
    assert adapt('"n" in dims', status=1)["needs_dims"] == ["n"]
    assert adapt('"n" in dims', "--dim", "n=5", "--dim", "batch=2")["fixed_dims"] == {"n": 5}
    dims = onnx.load(tmp_path / "out.onnx").graph.input[0].type.tensor_type.shape.dim
    assert (dims[0].dim_param, dims[1].dim_value) == ("batch", 5)


def test_what_is_left_is_named_and_saved(adapt, workbench, tmp_path):
    save(tmp_path, CHAIN.replace("Tanh", "Asinh"))
    report = adapt('ops - {"Softsign", "Exp"}', status=1)
    assert [each["op"] for each in report["blockers"]] == ["Asinh"]
    assert "unsupported" in workbench("test", "--cases", *report["cases"], status=1).stdout


def test_a_group_is_broken_up(adapt, tmp_path):
    save(tmp_path, CHAIN.replace("Softsign", "Sin"))
    assert adapt('("Sin", "Exp") in pairs')["verdict"] == "adapted"
    assert_same_answers(tmp_path, x=np.ones((3, 2), np.float32))


def test_nodes_in_functions_and_in_a_branch_that_is_not_taken_are_reached(adapt, tmp_path):
    text = """g (float[n] x) => (float[n] y) {
        a = my.F(x) s = ReduceMax <keepdims = 0> (a) two = Constant <value = float {2}> () c = Greater(s, two)
        y = If(c) <then_branch = t () => (float[n] p) { p = Softsign(a) },
                   else_branch = e () => (float[n] q) { q = Neg(a) }>
    }
    <domain: "my", opset_import: ["": 18]> F (p) => (q) { q = Softsign(p) }"""
    save(tmp_path, text)
    adapt('"Softsign" in ops')
    assert_same_answers(tmp_path, x=np.float32([-1, 5, 7]))


def test_a_model_moves_to_an_opset_that_the_backend_has(adapt, tmp_path):
    text = """g (float[n, 3] x) => (float[n] y) <int64[1] axes = {1}> {
        a = Tanh(x) b = Abs(a) c = Sin(b) y = ReduceMean <keepdims = 0> (c, axes) }"""
    save(tmp_path, text, opset=19)
    assert [each["name"] for each in adapt("model.opset_import[0].version > 17")["rewrites"]] == ["move-to-opset-17"]
    assert_same_answers(tmp_path, x=np.float32([[1, 2, 3], [0, -1, 5]]))


def test_what_holds_only_for_the_tried_sizes_or_values_is_not_taken_for_granted(graph):
    body = """size = Size(x) is_long = Greater(size, limit) width = Shape <start = 1> (x) twice = Add(width, width)
        found = NonZero(x) y = Shape(found)"""
    whole = graph(body, x=np.ones((2, 3), np.float32), limit=np.array(5000))
    observed = Observed({"limit"})
    observed.run(whole, [{}, {"x": np.ones((7, 3), np.float32)}])
    assert observed.constant == {"limit", "width", "twice"}
    observed = Observed({"limit"})
    observed.run(whole, [{}, {}])
    assert "y" not in observed.constant


def test_external_data_comes_along_unchanged(adapt, tmp_path):
    model = save(tmp_path, "g (float[n, 40] x) => (float[n, 40] y) { a = MatMul(x, w) y = Softsign(a) }")
    model.graph.initializer.append(numpy_helper.from_array(np.eye(40, dtype=np.float32), "w"))
    onnx.save(model, tmp_path / "m.onnx", save_as_external_data=True, location="weights")
    adapt('"Softsign" in ops', out="new/out.onnx")
    assert (tmp_path / "new/weights").read_bytes() == (tmp_path / "weights").read_bytes()
    assert (tmp_path / "new/out.onnx").stat().st_size < 2000


@pytest.mark.parametrize("op", ["com.microsoft.Inverse", "my.Unheard"])
def test_a_model_that_our_kernels_cannot_judge_is_not_written(workbench, tmp_path, op):
    model = save(tmp_path, f"g (float[n, 2, 2] x) => (float[n, 2, 2] y) {{ y = {op}(x) }}")
    model.opset_import.add(domain="com.microsoft", version=1)
    onnx.save(model, tmp_path / "m.onnx")
    assert "cannot be judged" in workbench("adapt", "m.onnx", "--out", "out.onnx", status=1).stdout
    assert not (tmp_path / "out.onnx").exists()


@pytest.mark.parametrize(
    "formula",
    [
        "g.Abs(x)",
        "g.Log(x + g.Sqrt(x * x + 1))",  # it is right on this model's data, and not for large negative values
        "g.const(np.arcsinh(x.value))",
    ],
)
def test_a_wrong_rewrite_of_a_project_is_not_used(adapt, tmp_path, formula):
    source = f"""
        import numpy as np
        from workbench.kit import rewrite

        @rewrite("Asinh")
        def mine(g, x):
            return {formula}
    """
    (tmp_path / "rewrites").mkdir()
    (tmp_path / "rewrites/mine.py").write_text(dedent(source))
    save(tmp_path, "g (float[n] x) => (float[n] y) { a = Tanh(x) y = Asinh(a) }")
    assert adapt('"Asinh" in ops', status=1)["rewrites"] == []


def test_a_project_adds_a_rewrite(adapt, workbench, tmp_path):
    source = """
        from workbench.kit import rewrite

        @rewrite("Neg")
        def from_a_product(g, x):
            "Minus one times it."
            return x * -1
    """
    (tmp_path / "rewrites").mkdir()
    (tmp_path / "rewrites/mine.py").write_text(dedent(source))
    save(tmp_path, "g (float[n] x) => (float[n] y) { y = Neg(x) }")
    assert [each["name"] for each in adapt('"Neg" in ops')["rewrites"]] == ["from-a-product"]
    assert "Minus one times it." in workbench("show", "Neg").stdout
