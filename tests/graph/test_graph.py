"""The models that a graph is written as, and read from."""

from dataclasses import replace

import ml_dtypes
import numpy as np
import pytest
from onnx import TypeProto, helper, numpy_helper

from workbench.graph.declarations import declare, open_dims, opset_for
from workbench.graph.graph import UntypedError, subject
from workbench.graph.load import graph_from, graph_of
from workbench.kit import float32, int64
from workbench.oracle.protos import known_sizes, opsets_of

X = float32([[1, 0, 3], [4, 5, 6]])


def declared(value, dims=None):
    declare(type_ := TypeProto(), value, dims)
    return type_


@pytest.mark.parametrize(
    ("op", "version", "opset"),
    [("Abs", 1, 1), ("Abs", 6, 7), ("Abs", 13, 13), ("Add", 6, 6), ("Binarizer", 1, 1), ("com.microsoft.Gelu", 1, 1)],
)
def test_a_version_is_tried_in_the_lowest_opset_that_runtimes_take(project, op, version, opset):
    assert opset_for(project.catalogue[op], project.catalogue[op].schema_at(version)) == opset


@pytest.mark.parametrize(
    ("opset", "values", "ir_version"),
    [(7, {"x": X}, 3), (7, {"w": X}, 4), (18, {"x": X}, 8), (18, {"x": X.astype(ml_dtypes.float8_e5m2)}, 9)],
)
def test_a_model_has_the_lowest_ir_version_that_fits(graph, opset, values, ir_version):
    assert graph(f"y = Identity({next(iter(values))})", opset, **values).model().ir_version == ir_version


def test_an_output_declares_only_the_sizes_that_do_not_depend_on_the_data(graph):
    outputs = graph("y1 = NonZero(x) y2 = Transpose(x)", x=X).case().model.graph.output
    assert [known_sizes(output.type) for output in outputs] == [[2, None], [3, 2]]


def test_a_sequence_declares_a_rank_only_if_its_items_share_it():
    alike, mixed = (declared(items).sequence_type.elem_type for items in ([X, X.T], [X, X[0]]))
    assert known_sizes(alike) == [None, None]
    assert not mixed.tensor_type.HasField("shape")


def test_open_dimensions_stay_open_for_other_values_of_the_same_rank():
    type_ = declared(X, ["batch", None, 3])
    assert (open_dims(type_, (7, 8, 9)), open_dims(type_, (7, 8))) == (["batch", None, 9], [7, 8])


def test_an_empty_sequence_needs_a_declared_type(graph):
    untyped = graph("y = SequenceLength(x)", x=[])
    with pytest.raises(UntypedError):
        untyped.model()
    assert replace(untyped, types={"x": declared([X])}).model().graph.input[0].type == declared([X])


def test_constants_and_overridden_defaults_survive_a_round_trip(project, graph):
    again = graph_of(project, replace(graph("y = Sub(x, w)", x=X, w=X * 3), defaults={"x": X * 7}).case())
    assert (again.constants, list(again.defaults), again.size) == ({"w"}, ["x"], 48)
    assert (again.defaults["x"].tolist(), again.run()[0].tolist()) == ((X * 7).tolist(), (X * -2).tolist())


def test_a_model_imports_only_the_domains_that_it_uses(graph):
    found = replace(graph("y = Abs(x)", x=X), opsets={"": 18, "ai.onnx.ml": 3})
    assert [(entry.domain, entry.version) for entry in found.model().opset_import] == [("", 18)]


def test_a_domain_counts_in_a_subgraph_too_and_the_default_one_is_always_there(graph):
    branch = "b () => (o) { o = ai.onnx.ml.Binarizer(x) }"
    found = replace(graph(f"y = If<then_branch={branch}, else_branch={branch}>(c)"), opsets={"ai.onnx.ml": 3})
    assert opsets_of(found.model()) == {"": 13, "ai.onnx.ml": 3}
    assert graph("y = com.microsoft.Gelu(x)").model().graph.name == "com.microsoft.Gelu"


def test_a_loaded_graph_keeps_the_order_of_its_outputs_and_how_its_inputs_are_declared(parsed):
    text = "g (float[n, 3] x) => (float[2, 3] z, float[2, 3] x, float[2, 3] a) { a = Neg(x) z = Add(x, x) }"
    np.testing.assert_equal(parsed(text, x=X).run(), [2 * X, X, -X])
    assert parsed(text, x=X[:, :2]).model().graph.input[0].type == declared(X, ["n", 2])


def test_any_output_of_a_node_keeps_it_and_nothing_else_is_kept(graph):
    found = graph("a, b = Split<num_outputs=2>(x) y1 = Neg(b) y2 = Add(a, z)", x=X, z=X).giving(["y1"])
    assert (len(found.nodes), list(found.values), found.run()[0].tolist()) == (2, ["x"], [[-4, -5, -6]])


def test_a_graph_is_invalid_where_onnx_says_so(graph):
    assert graph("y = Add(x, x)", x=X).invalidity() is None
    assert graph("y = Add(x, z)", x=X, z=X.T).invalidity()
    assert graph("y = Sqrt(x)", x=int64([4])).invalidity()
    assert graph("a = Cast<to=0>(x) y = Relu(a)", x=X).invalidity()
    loop = """y = Loop(n, "", x) <body = b (int64 i, bool go, int64[2] v) => (bool on, int64[2] w) {
        on = Identity(go) w = Identity(v) }>"""
    assert graph(loop, n=int64(1), x=int64([4, 5])).invalidity() is None
    assert "does not take" in graph(loop, n=int64(1), x=int64([4])).invalidity()
    optional = {"x": helper.make_optional_type_proto(helper.make_tensor_type_proto(7, [2]))}
    assert "does not take" in replace(graph("y = OptionalHasElement(x)", x=int64([4])), types=optional).invalidity()


@pytest.mark.parametrize(
    ("ops", "name"),
    [("Constant", "Constant"), ("Constant A A", "A"), ("C A B", "C+A+B"), ("A B C D", "A+B+C+..."), ("A B A", "A+B")],
)
def test_a_graph_is_named_for_its_ops(ops, name):
    assert subject(helper.make_node(op, [], []) for op in ops.split()) == name


def test_an_output_keeps_its_declared_type_unless_a_tensor_shows_it(graph):
    types = {"y1": declared(X, ["n", 3]), "y2": declared([X])}
    found = replace(graph("y1 = Abs(x) y2 = SequenceEmpty()", x=X), types=types)
    assert [output.type for output in found.model().graph.output] == list(types.values())
    assert [output.type for output in found.case().model.graph.output] == [declared(X), types["y2"]]


def test_a_model_has_only_the_functions_that_it_calls(parsed):
    functions = {"F": "local.G", "G": "Neg", "Unused": "Abs"}
    bodies = "".join(f"FUNCTION {name} (a) => (b) {{ b = {op}(a) }}" for name, op in functions.items())
    model = parsed(f"g (float[2, 3] x) => (y) {{ y = local.F(x) }} {bodies}", x=X).model()
    assert ([function.name for function in model.functions], len(model.opset_import)) == (["G", "F"], 2)


def test_a_sparse_initializer_is_a_constant(project, graph):
    model = graph("y = Add(x, w)", x=X, w=X).case().model
    values, places = numpy_helper.from_array(float32([7]), "w"), numpy_helper.from_array(int64([1]))
    model.graph.ClearField("initializer")
    model.graph.sparse_initializer.append(helper.make_sparse_tensor(values, places, [3]))
    found = graph_from(project, model, {"x": X})
    assert (found.constants, found.values["w"].tolist()) == ({"w"}, [0, 7, 0])


def test_the_size_of_a_graph_counts_tensors_in_sequences_too(graph):
    assert graph("y = Identity(x)", x=[X, X[0]], nothing=None).size == 36


def test_a_graph_is_disputed_for_the_first_reason_that_it_meets(graph):
    found = graph("a = Relu(x) y = Cast<to=6>(a)", x=float32([np.nan])).solve()
    assert found.dispute == graph("y = Relu(x)", x=float32([np.nan])).solve().dispute != ""


@pytest.mark.parametrize(("sizes", "is_valid"), [("2, 3", True), ("n, 3", True), ("2, 4", False)])
def test_a_loops_first_values_must_fit_its_body(graph, sizes, is_valid):
    body = f"b (int64 i, bool c, float[{sizes}] v) => (bool d, float[] o) {{ d = Identity(c) o = Neg(v) }}"
    assert (graph(f'y = Loop<body = {body}>(n, "", x)', n=int64(1), x=X).invalidity() is None) == is_valid


def test_a_digest_tells_apart_models_inputs_and_what_else_it_is_given(graph):
    case, other_op = (graph(f"y = {op}(x, z)", x=X, z=-X).case() for op in ("Sub", "Add"))
    inputs = {}, {"x": X, "z": X}, {"x": -X, "z": -X}, {"x": -X, "z": X}
    others = other_op, *(replace(case, inputs=each) for each in inputs)
    assert len({case.digest(), case.digest(1), case.digest(1, 2), *(each.digest() for each in others)}) == 8
    assert case.digest() == replace(case, id="other").digest()
