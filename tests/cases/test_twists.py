"""What the near misses that every pattern gets do to its graph."""

import numpy as np
import pytest

from workbench.graph.edits.forms import EDITS
from workbench.oracle.protos import subgraphs


@pytest.mark.parametrize(
    ("twist", "nodes", "outputs", "constants"),
    [
        ("inner-outputs", "Abs Mul Sub Abs Mul Sub", [-7, 1, -7, 8], 2),
        ("second-readers", "Abs Mul Sub Neg Abs Mul Sub Neg", [-7, -1, -7, -8], 2),
        ("no-ops", "Identity Identity Abs Mul Sub Abs Identity Mul Identity Sub", [-7, -7], 2),
        ("other-order", "Mul Abs Sub", [-7], 1),
        ("shared-constants", "Abs Mul Sub Abs Mul Sub", [-7, -7], 1),
        ("constant-nodes", "Constant Abs Mul Sub", [-7], 0),
    ],
)
def test_a_twist_changes_the_structure_and_not_the_answer(build, twist, nodes, outputs, constants):
    plain, builder = build(lambda g: g.Abs(g.fed(-1)) - g.fed(2) * g.const([4, 4]))
    graph = EDITS[twist](plain, builder.values)
    assert [node.op_type for node in graph.nodes] == nodes.split()
    assert ([y.flat[0] for y in graph.run()], len(graph.constants)) == (outputs, constants)
    needed = graph.giving(graph.outputs)
    assert (needed.nodes, needed.values.keys()) == (graph.nodes, graph.values.keys())
    assert len(graph.values.keys() - graph.constants) == 2 * nodes.count("Sub")  # each copy has its own two inputs


def test_sibling_subgraphs_get_the_same_inner_names(build):
    def choice(g):
        x = g.fed([1, 2])
        return g.If(g.fed(False, "bool"), then_branch=g.body(lambda: x * 3), else_branch=g.body(lambda: x + 5))

    graph = EDITS["same-inner-names"](build(choice)[0], {})
    assert len({(body.initializer[0].name, body.output[0].name) for body in subgraphs(graph.nodes[0])}) == 1
    assert graph.run()[0].tolist() == [6, 7]


def test_a_long_chain_exposes_four_values_from_first_to_last(build):
    def chain(g):
        return sum([1] * 8, g.fed(0))

    plain, builder = build(chain)
    assert EDITS["inner-outputs"](plain, builder.values).run()[1::2] == [1, 3, 5, 7]


@pytest.mark.parametrize("twist", sorted(EDITS.keys() - {"no-ops"}))
def test_a_twist_gives_nothing_where_it_has_nothing_to_change(build, twist):
    plain, builder = build(lambda g: -g.fed([1, 2]))
    assert EDITS[twist](plain, builder.values) is None


def test_a_second_reader_of_another_dtype_is_a_cast(build):
    plain, builder = build(lambda g: g.Abs(-g.fed(1)), dtype="float16")
    assert [y.dtype for y in EDITS["second-readers"](plain, builder.values).run()] == [np.float16, np.float32]


def test_no_twist_exposes_a_mask_of_infinities_a_sequence_or_an_output(build):
    def parts(g):
        y = -g.fed(1)
        return [y, -y, g.Exp(-g.fed([np.inf, 1])), g.SequenceLength(g.SequenceConstruct(y))]

    plain, builder = build(parts)
    assert EDITS["inner-outputs"](plain, builder.values) is None


def test_scalars_are_not_worth_sharing_and_subgraphs_are_not_copied(build):
    def choice(g):
        x = g.fed([1, 2]) * g.const([3, 4])
        return g.If(g.fed(True, "bool"), then_branch=g.body(lambda: -x), else_branch=g.body(lambda: g.Abs(x)))

    for function in (choice, lambda g: g.fed([1, 2]) * 3):
        assert EDITS["shared-constants"](build(function)[0], {}) is None


def test_the_same_inner_names_reach_the_subgraphs_that_capture_them(build):
    def nested(g):
        x, flag = g.fed([1, 2]), g.fed(True, "bool")

        def outer():
            y = x * 3
            return g.If(flag, then_branch=g.body(lambda: -y), else_branch=g.body(lambda: g.Abs(y)))

        return g.If(flag, then_branch=g.body(outer), else_branch=g.body(lambda: x + 5))

    assert EDITS["same-inner-names"](build(nested)[0], {}).run()[0].tolist() == [-3, -6]


def test_one_array_among_the_constants_is_worth_sharing(build):
    plain, builder = build(lambda g: g.fed([1, 2]) * g.const([3, 4]) + 5)
    assert EDITS["shared-constants"](plain, builder.values).constants == plain.constants


def test_another_order_keeps_what_only_a_subgraph_reads(build):
    def choice(g):
        x, z = -g.fed(1), g.Abs(g.fed(-2))
        return g.If(g.Not(g.fed(False, "bool")), then_branch=g.body(lambda: x - z), else_branch=g.body(lambda: -x))

    graph = EDITS["other-order"](build(choice)[0], {})
    assert (len(graph.nodes), graph.run()) == (4, [-3])
