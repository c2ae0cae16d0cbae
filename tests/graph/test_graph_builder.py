"""How a pattern's function becomes graphs."""

from dataclasses import replace

import numpy as np
import pytest

from workbench.cases.patterns import pattern_cases
from workbench.graph.builder import InexpressibleError
from workbench.graph.load import graph_of
from workbench.graph.parts import nodes_alone
from workbench.oracle.protos import known_sizes, opsets_of, subgraphs


def ops(graph):
    return " ".join(node.op_type for node in graph.nodes)


@pytest.mark.parametrize(("opset", "inputs", "attributes"), [(17, 1, 1), (18, 2, 0)])
def test_a_keyword_is_an_attribute_or_an_input_by_the_opset(build, opset, inputs, attributes):
    graph, _ = build(lambda g: g.ReduceMean(g.input(2, 3), axes=[1]), opset)
    assert (len(graph.nodes[0].input), len(graph.nodes[0].attribute)) == (inputs, attributes)
    assert graph.run()[0].shape == (2, 1)


def test_numbers_take_the_dtype_of_the_other_operand_and_keep_their_side(build):
    graph, _ = build(lambda g: 1 - g.fed([3, 5]), dtype="float16")
    np.testing.assert_array_equal(graph.run()[0], np.array([-2, -4], np.float16), strict=True)


def test_what_is_not_picked_is_neither_written_nor_drawn(build):
    def with_near_miss(g):
        return g.pick(g.Identity, unused=g.Gelu(g.input(9)))(g.input(3))

    graph, builder = build(with_near_miss)
    assert (ops(graph), builder.near_misses) == ("Identity", {"unused": False})
    assert graph.run()[0].tolist() == build(lambda g: g.Identity(g.input(3)))[0].run()[0].tolist()


@pytest.mark.parametrize("function", [lambda g: g.Gelu(g.input(2)), lambda g: g.Sqrt(g.input(2, dtype="int32"))])
def test_what_the_opset_lacks_is_inexpressible(build, function):
    with pytest.raises(InexpressibleError):
        build(function)


def test_resizing_keeps_alike_the_axes_that_were_alike(build):
    def layer(g):
        y = g.input(2, 3) @ g.weight(3, 1)
        return y + g.weight(*y.shape)

    graph, _ = build(layer, resize=lambda size: size + 5)
    assert [x.shape for x in graph.values.values()] == [(7, 8), (8, 1), (7, 1)]


def test_a_subgraph_owns_what_it_makes_and_captures_the_rest(build):
    def choice(g):
        x = -g.fed([1, 2])
        return g.If(g.fed(True, "bool"), then_branch=g.body(lambda: x * 3), else_branch=g.body(lambda: g.Abs(x)))

    graph, _ = build(choice)
    assert (ops(graph), graph.constants) == ("Neg If", frozenset())
    assert [len(branch.initializer) for branch in subgraphs(graph.nodes[1])] == [0, 1]
    assert graph.run()[0].tolist() == [-3, -6]


def test_each_operator_is_its_op(build):
    def arithmetic(g):
        x = g.fed(4)
        return [x + 2, 2 + x, x - 1, 1 - x, x * 3, 3 * x, x / 2, 2 / x, x**3, x ** g.const(0.5), -x]

    assert build(arithmetic)[0].run() == [6, 6, 3, -3, 12, 12, 2, 0.5, 64, 2, -4]


def test_weights_and_constants_are_stored_and_the_rest_is_fed(build):
    def sources(g):
        given = g.input(2, low=5, high=6), g.weight(2, dtype="int8"), g.const(np.int32([1])), g.fed([2], default=[7])
        return [g.Neg(x) for x in given]

    graph, _ = build(sources)
    found = [(graph.values[node.input[0]].dtype.name, node.input[0] in graph.constants) for node in graph.nodes]
    assert found == [("float32", False), ("int8", True), ("int32", True), ("float32", False)]
    assert [x.tolist() for x in graph.defaults.values()] == [[7]]
    assert graph.run()[0] == pytest.approx(-5.5, abs=0.5)


def calls(g):
    def leaky(x, *, slope=0.5):
        return g.LeakyRelu(x, alpha=slope) + 1

    return g.call(leaky, g.call(leaky, g.fed([-10, 2])), slope=2.0)


def test_a_function_is_written_once_and_takes_each_calls_attributes(build):
    graph, _ = build(calls)
    [function] = graph.functions
    assert (ops(graph), ops(replace(graph, nodes=function.node))) == ("leaky leaky", "Constant LeakyRelu Add")
    assert function.node[1].attribute[0].ref_attr_name == "slope"
    assert graph.run()[0].tolist() == [-7, 4]
    assert graph.case().model.ir_version == 9


def test_the_nodes_of_a_call_are_run_alone_in_its_place(build):
    assert [ops(node) for node in nodes_alone(build(calls)[0])] == ["LeakyRelu", "Add"] * 2


def test_inlined_calls_give_the_same_answer(build):
    graph, _ = build(calls, inlines=True)
    assert (ops(graph), graph.run()[0].tolist()) == ("LeakyRelu Add LeakyRelu Add", [-7, 4])


def test_a_node_alone_has_the_sizes_of_an_output_that_it_reads(project):
    [case] = pattern_cases(project, "pattern.grouped-query-cache", lambda name: "plain/float32/symbolic" in name)
    [node] = (node for node in nodes_alone(graph_of(project, case)) if ops(node) == "Unsqueeze")
    assert known_sizes(node.model().graph.input[0].type) == [1, 2, 8, 4]


def test_a_loop_body_has_inputs_like_its_examples_with_open_sizes(build):
    def doubling(g):
        x = g.fed([1, 2])
        body = g.body(lambda _, going, y: [g.Identity(going), y * 2], np.array(0), np.array(True), x)
        return g.Loop(g.const(3, "int64"), None, x, body=body)

    graph, _ = build(doubling)
    [body] = subgraphs(graph.nodes[0])
    assert [known_sizes(value.type) for value in (*body.input, *body.output)] == [[], [], [None], [], [None]]
    assert (graph.nodes[0].input[1], graph.run()[0].tolist()) == ("", [8, 16])


def test_a_deprecated_op_is_inexpressible_and_a_lower_case_name_is_no_op(build):
    with pytest.raises(InexpressibleError, match="opset 17 has no Upsample"):
        build(lambda g: g.Upsample(g.input(2), [2.0]))
    with pytest.raises(AttributeError, match="relu"):
        build(lambda g: g.relu(g.input(2)))


def test_a_near_miss_is_decided_once_and_the_first_that_is_taken_wins(build):
    asked = []

    def picking(g):
        return [g.Neg(g.fed(g.pick(0, near_one=1, near_two=2))) for _ in range(2)]

    graph, _ = build(picking, takes=lambda name: not asked.append(name))
    assert (graph.run(), asked) == ([-1, -1], ["near-one", "near-two"])


def test_a_wire_knows_its_dtype_and_an_array_keeps_its_own_unless_one_is_named(build):
    _, g = build(lambda g: -g.input(2), dtype="float16")
    wires = g.const(1), g.const(np.int8([1])), g.const(np.int8([1]), "int32"), np.float16([2]) * g.input(1)
    assert [wire.dtype.name for wire in wires] == ["float16", "int8", "int32", "float16"]


def test_a_function_lists_the_attributes_that_have_no_default_and_may_have_none(build):
    def scaled(g):
        def leaky(x, *, slope):
            return g.LeakyRelu(x, alpha=slope)

        return g.call(leaky, g.fed(-1), slope=3.0)

    graph, _ = build(scaled)
    [function], model = graph.functions, graph.case().model
    assert (function.attribute, function.attribute_proto, graph.run()) == (["slope"], [], [-3])
    assert opsets_of(function) == opsets_of(model) == {"": 17, "local": 1}


def test_the_outputs_of_one_node_share_it_and_a_sequence_may_be_read_twice(build):
    def halves(g):
        sequence = g.SequenceConstruct(*g.several(2, "Split", g.fed([1, 2])))
        return [g.SequenceAt(sequence, place) for place in (0, 1)]

    graph, _ = build(halves)
    assert (ops(graph), graph.run()) == ("Split SequenceConstruct SequenceAt SequenceAt", [1, 2])
    assert [*graph.nodes[0].input, *graph.nodes[0].output] == ["x_1", "split_1", "split_2"]


def test_limits_dtypes_and_zeros_reach_every_kind_of_source(build):
    def sources(g):
        given = g.weight(low=7, high=7), g.input(dtype="int8", low=3, high=3), g.fed(2, "int32", default=0)
        return [*map(g.Neg, given), -g.const(g.pick(1, zero=0))]

    graph, _ = build(sources, takes=bool)
    assert [(y.item(), y.dtype) for y in graph.run()] == [(-7, "f4"), (-3, "i1"), (-2, "i4"), (0, "f4")]
    assert [(x.item(), x.dtype) for x in graph.defaults.values()] == [(0, "i4")]


def test_the_seed_decides_the_data_and_a_pattern_knows_its_opset(build):
    found = [build(lambda g: -g.input(3), 13, seed=seed) for seed in "aab"]
    first, again, other = (graph.run()[0].tolist() for graph, _ in found)
    assert first == again != other
    assert (found[0][1].opset, found[0][1].draw.version) == (13, 13)


def test_a_number_or_a_list_takes_the_dtype_of_its_own_type_parameter(build):
    graph, _ = build(lambda g: g.Where(g.fed([True, False], "bool"), [7, 8], g.fed([1, 2])), dtype="float16")
    np.testing.assert_array_equal(graph.run()[0], np.float16([7, 2]), strict=True)


@pytest.mark.parametrize("inlines", [False, True])
def test_calls_keep_their_operands_in_order_and_hand_attributes_down(build, inlines):
    def nested(g):
        def inner(a, b, *, slope=0.5):
            return g.LeakyRelu(a - b, alpha=slope)

        def outer(a, b, *, rate=0.25):
            return g.call(inner, b, a, slope=rate)

        big, small = g.fed(9), g.fed(1)
        return [g.call(outer, big, small, rate=2.0), g.call(outer, big, small), g.call(inner, small, big)]

    assert build(nested, inlines=inlines)[0].run() == [-16, -2, -4]


def test_a_call_in_a_subgraph_stays_there(build):
    def choice(g):
        def negated(x):
            return -x

        x = g.fed(3)
        return g.If(g.fed(True, "bool"), then_branch=g.body(lambda: g.call(negated, x)), else_branch=g.body(lambda: -x))

    graph, _ = build(choice)
    assert (ops(graph), graph.run()) == ("If", [-3])
