"""The models that a graph is written as, and the parts that are taken out of one."""

from dataclasses import replace

import ml_dtypes
import numpy as np
import pytest
from onnx import TypeProto, helper, numpy_helper, parser

from workbench.cases.declarations import declare, open_dims, opset_for
from workbench.cases.graph import UntypedError, subject
from workbench.cases.load_graph import graph_from, graph_of
from workbench.cases.parts import Extractor, nodes_alone, part, second_try
from workbench.kit import float32, int64
from workbench.oracle.protos import known_sizes

X = float32([[1, 0, 3], [4, 5, 6]])


def declared(value, dims=None):
    declare(type_ := TypeProto(), value, dims)
    return type_


@pytest.mark.parametrize(("op", "version", "opset"), [("Abs", 1, 1), ("Abs", 6, 7), ("Abs", 13, 13), ("Add", 6, 6)])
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


def test_a_graph_is_invalid_where_onnx_says_so(graph):
    assert graph("y = Add(x, x)", x=X).invalidity() is None
    assert graph("y = Add(x, z)", x=X, z=X.T).invalidity()
    assert graph("y = Sqrt(x)", x=int64([4])).invalidity()
    loop = """y = Loop(n, "", x) <body = b (int64 i, bool go, int64[2] v) => (bool on, int64[2] w) {
        on = Identity(go) w = Identity(v) }>"""
    assert graph(loop, n=int64(1), x=int64([4, 5])).invalidity() is None
    assert "does not take" in graph(loop, n=int64(1), x=int64([4])).invalidity()
    optional = {"x": helper.make_optional_type_proto(helper.make_tensor_type_proto(7, [2]))}
    assert "does not take" in replace(graph("y = OptionalHasElement(x)", x=int64([4])), types=optional).invalidity()


@pytest.mark.parametrize(
    ("ops", "name"),
    [("Constant", "Constant"), ("Constant A A", "A"), ("C A B", "C+A+B"), ("A B C D", "A+B+C+...")],
)
def test_a_graph_is_named_for_its_ops(ops, name):
    assert subject(helper.make_node(op, [], []) for op in ops.split()) == name


def test_a_node_alone_keeps_as_constants_what_an_importer_would_work_out(graph):
    body = """c = Constant<value_ints=[0]>() k = Neg(w) a = Add(k, x) s = Shape(a) t = Abs(s) b = Reshape(a, t)
        z = ConstantOfShape(s) r = RandomNormalLike(w) y = Sum(b, z, r)"""
    found = {each.nodes[0].op_type: set(each.constants) for each in nodes_alone(graph(body, x=X, w=X))}
    assert found == {
        "Neg": {"w"},
        "Add": {"k"},
        "Shape": set(),
        "Abs": set(),  # its data would fold the whole node away
        "Reshape": {"t"},
        "ConstantOfShape": {"s"},
        "RandomNormalLike": {"w"},
        "Sum": {"z"},
    }


def test_a_node_that_would_be_folded_away_gets_a_second_form(graph):
    assert second_try(graph("y = Add(w1, w2)", w1=X, w2=X)).constants == {"w2"}
    assert second_try(graph("y = Add(x, w)", x=X, w=X)) is None
    assert second_try(replace(graph("y = Shape(x)", x=X), types={"x": declared(X, ["n", 3])})).types == {}
    branch = "b () => (float[2, 3] o) { o = Neg(x) }"
    choice = graph(f"y = If<then_branch={branch}, else_branch={branch}>(w)", x=X, w=np.array(True))
    assert second_try(choice).constants == set()


def test_a_part_is_fed_by_the_other_nodes_and_gives_what_they_read(graph):
    whole = graph("a = Neg(x) k = Abs(w) b = Add(a, k) y1 = Relu(b) c = Neg(y1) y2 = Abs(c)", x=X, w=X * 3)
    found = part(whole, whole.nodes[2:5])
    assert (set(found.values), found.constants, found.outputs) == ({"a", "k"}, {"k"}, ["y1", "c"])
    assert [y.tolist() for y in found.run()] == [(X * 2).tolist(), (X * -2).tolist()]


def test_an_output_keeps_its_declared_type_unless_a_tensor_shows_it(graph):
    types = {"y1": declared(X, ["n", 3]), "y2": declared([X])}
    found = replace(graph("y1 = Abs(x) y2 = SequenceEmpty()", x=X), types=types)
    assert [output.type for output in found.model().graph.output] == list(types.values())
    assert [output.type for output in found.case().model.graph.output] == [declared(X), types["y2"]]


def parsed(project, text, **inputs):
    imports = 'opset_import: ["": 18, "local": 1]'
    model = parser.parse_model(
        f"<ir_version: 9, {imports}> {text}".replace("FUNCTION", f'<domain: "local", {imports}>')
    )
    return graph_from(project, model, inputs)


def test_nodes_inside_functions_and_subgraphs_keep_their_constants_and_omit_what_the_call_does(project):
    whole = parsed(
        project,
        """g (float[2, 3] x, bool c) => (y) <float w = {2}> { y = local.F(x, c, w) }
        FUNCTION F (a, c, low, high) => (b) {
            d = Clip(a, low, high)
            e = OptionalHasElement(high)
            b = If<then_branch = t () => (o) <float k = {3}> { o = Mul(d, k) }, else_branch = e () => (d) {}>(c)
        }""",
        x=X,
        c=np.array(True),
    )
    extractor, found = Extractor(whole), {}

    def extract(step):
        extractor.follow(step, outputs := step.run())
        found[step.node.op_type] = (alone := extractor.alone(step)).nodes[0].input, alone.constants
        return outputs

    whole.run(extract)
    assert found["Clip"] == (["a", "low", ""], {"low"})
    assert found["OptionalHasElement"] == (["high"], set())
    assert found["Mul"] == (["d", "k"], {"k"})
    assert [each.nodes[0].op_type for each in nodes_alone(whole)] == ["Clip", "OptionalHasElement", "If"]


def test_a_model_has_only_the_functions_that_it_calls(project):
    functions = {"F": "local.G", "G": "Neg", "Unused": "Abs"}
    bodies = "".join(f"FUNCTION {name} (a) => (b) {{ b = {op}(a) }}" for name, op in functions.items())
    model = parsed(project, f"g (float[2, 3] x) => (y) {{ y = local.F(x) }} {bodies}", x=X).model()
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


def test_no_other_node_gets_a_second_form(graph):
    assert second_try(graph("y = Shape(x)", x=X)) is None
    assert second_try(graph("y = SequenceEmpty()")) is None
    assert second_try(replace(graph("y = Neg(x)", x=X), types={"x": declared(X, ["n", 3])})) is None


@pytest.mark.parametrize(("sizes", "is_valid"), [("2, 3", True), ("n, 3", True), ("2, 4", False)])
def test_a_loops_first_values_must_fit_its_body(graph, sizes, is_valid):
    body = f"b (int64 i, bool c, float[{sizes}] v) => (bool d, float[] o) {{ d = Identity(c) o = Neg(v) }}"
    assert (graph(f'y = Loop<body = {body}>(n, "", x)', n=int64(1), x=X).invalidity() is None) == is_valid


def test_a_digest_tells_apart_models_inputs_and_what_else_it_is_given(graph):
    case = graph("y = Neg(x)", x=X).case()
    others = graph("y = Abs(x)", x=X).case(), replace(case, inputs={"x": -X}), replace(case, inputs={})
    assert len({case.digest(), case.digest(1), *(each.digest() for each in others)}) == 5
    assert case.digest() == replace(case, id="other").digest()


def test_a_node_alone_has_no_omitted_output_and_a_part_runs_nothing_behind_it(graph):
    [alone] = nodes_alone(graph("y1, , y2 = LayerNormalization(x, w)", x=X, w=X[0]))
    assert alone.outputs == ["y1", "y2"]
    whole = graph("a = Neg(x) y = Unheard(a)", x=X)
    assert part(whole, whole.nodes[:1]).outputs == ["a"]
