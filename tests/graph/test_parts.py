"""The nodes and parts that are taken out of a graph."""

from dataclasses import replace

import numpy as np
import pytest
from onnx import TensorProto, helper

from workbench.graph.parts import Extractor, Parts, nodes_alone
from workbench.kit import float32
from workbench.localize.alone import second_form

X = float32([[1, 0, 3], [4, 5, 6]])
OPEN = helper.make_tensor_type_proto(TensorProto.FLOAT, ["n", 3])
BRANCHES = "then_branch = t () => (o) { o = Neg(x) }, else_branch = e () => (o) { o = Abs(x) }"


def part(graph, nodes):
    return Parts(graph).of(nodes)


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
    assert second_form(graph("y = Add(w1, w2)", w1=X, w2=X)).constants == {"w2"}
    assert second_form(graph("y = Add(x, w)", x=X, w=X)) is None
    assert second_form(replace(graph("y = Shape(x)", x=X), types={"x": OPEN})).types == {}
    branch = "b () => (float[2, 3] o) { o = Neg(x) }"
    choice = graph(f"y = If<then_branch={branch}, else_branch={branch}>(w)", x=X, w=np.array(True))
    assert second_form(choice).constants == set()


def test_a_part_is_fed_by_the_other_nodes_and_gives_what_they_read(graph):
    whole = graph("a = Neg(x) k = Abs(w) b = Add(a, k) y1 = Relu(b) c = Neg(y1) y2 = Abs(c)", x=X, w=X * 3)
    found = part(whole, whole.nodes[2:5])
    assert (set(found.values), found.constants, found.outputs) == ({"a", "k"}, {"k"}, ["y1", "c"])
    assert [y.tolist() for y in found.run()] == [(X * 2).tolist(), (X * -2).tolist()]


def test_nodes_inside_functions_and_subgraphs_keep_their_constants_and_omit_what_the_call_does(parsed):
    whole = parsed(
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
        outputs = extractor.follow(step, step.run())
        found[step.node.op_type] = (alone := extractor.alone(step)).nodes[0].input, alone.constants
        return outputs

    whole.run(extract)
    assert found["Clip"] == (["a", "low", ""], {"low"})
    assert found["OptionalHasElement"] == (["high"], set())
    assert found["Mul"] == (["d", "k"], {"k"})
    assert [each.nodes[0].op_type for each in nodes_alone(whole)] == ["Clip", "OptionalHasElement", "If"]


def test_no_other_node_gets_a_second_form(graph):
    assert second_form(graph("y = Shape(x)", x=X)) is None
    assert second_form(replace(graph("y = Shape(x)", x=X), types={"y": OPEN})) is None
    assert second_form(graph("y = SequenceEmpty()")) is None
    assert second_form(replace(graph("y = Neg(x)", x=X), types={"x": OPEN})) is None


def test_a_node_alone_has_no_omitted_output(graph):
    [alone] = nodes_alone(graph("y1, , y2 = LayerNormalization(x, w)", x=X, w=X[0]))
    assert alone.outputs == ["y1", "y2"]


@pytest.mark.parametrize(
    ("body", "is_constant"),
    [
        ("v = Add(w, w)", True),
        ("v = Add(w, x)", False),
        ("first, v = Split<num_outputs=2>(w)", True),
        ("n = Size(x) v = CastLike(n, w)", True),
        ("s = Shape(x) v = Reshape(x, s)", False),
        (f"v = If<{BRANCHES}>(w_flag)", False),
    ],
)
def test_an_operand_stays_constant_only_if_nothing_of_the_data_goes_into_it(graph, body, is_constant):
    *_, last = nodes_alone(graph(f"{body} y = Sub(x, v)", x=X, w=X * 2, w_flag=np.array(True)))
    assert last.constants == ({"v"} if is_constant else set())


def test_a_value_is_no_constant_for_having_the_name_of_one_in_a_subgraph(graph):
    branch = "b () => (o) <float k = {3}> { o = Mul(x, k) }"
    body = f"a = If<then_branch={branch}, else_branch={branch}>(c) k = Neg(x) y = Sub(a, k)"
    *_, last = nodes_alone(graph(body, x=X, c=np.array(True)))
    assert last.constants == set()


def test_calls_are_opened_at_any_depth_but_not_in_subgraphs_and_keep_their_opsets(parsed):
    whole = parsed(
        """g (float[2, 3] x, bool c) => (y) {
            a = local.F(x)
            y = If<then_branch = t () => (o) { o = local.F(a) }, else_branch = e () => (o) { o = Abs(a) }>(c)
        }
        FUNCTION F (p) => (q) { q = local.G(p) }
        <domain: "local", opset_import: ["": 17]> G (p) => (q) { q = Neg(p) }""",
        x=X,
        c=np.array(True),
    )
    found = [(each.nodes[0].op_type, each.opsets[""], set(each.values)) for each in nodes_alone(whole)]
    assert found == [("Neg", 17, {"p"}), ("If", 18, {"c", "a"})]


def test_what_a_subgraph_captures_passes_between_parts_too(graph):
    whole = graph(f"x = Relu(data) y = If<{BRANCHES}>(c)", data=X - 3, c=np.array(True))
    assert part(whole, whole.nodes[:1]).outputs == ["x"]
    np.testing.assert_equal(part(whole, whole.nodes[1:]).values, {"c": True, "x": np.maximum(X - 3, 0)})


def test_a_part_takes_no_value_from_a_function_that_uses_the_same_names(parsed):
    text = """g (float[2, 3] x) => (y) { b = Neg(x) y = local.F(b) }
        FUNCTION F (x) => (b) { b = Abs(x) }"""
    whole = parsed(text, x=X)
    np.testing.assert_equal(part(whole, whole.nodes).run(), [X])
    np.testing.assert_equal(part(whole, whole.nodes).values, {"x": X})


@pytest.mark.parametrize(
    "body",
    [
        "a = If<then_branch = t () => (o) { o = Abs(w) }, else_branch = e () => (w) {}>(c)",
        "a = If<then_branch = t () => (w) {}, else_branch = e () => (o) { o = Abs(w) }>(c)",
        "a = CastLike(w, x)",
    ],
)
def test_a_constant_that_is_chosen_at_run_time_is_no_constant(graph, body):
    whole = graph(f"{body} y = Add(a, w)", x=X, w=X + 1, c=np.array(True))
    assert list(nodes_alone(whole))[-1].constants == part(whole, whole.nodes[1:]).constants == {"w"}


def test_what_a_loop_carries_is_no_constant(graph):
    body = 'y = Loop<body = b (i, go, s) => (go, t) { t = Add(s, w) }>(n, "", w)'
    whole, found = graph(body, w=X, n=np.array(2)), []
    extractor = Extractor(whole)

    def extract(step):
        found.extend([extractor.alone(step).constants] if step.path else [])
        return extractor.follow(step, step.run())

    whole.run(extract)
    assert found == [{"w"}, {"w"}]
