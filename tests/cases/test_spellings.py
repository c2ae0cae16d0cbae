"""Other ways to write a graph's nodes, which change none of its values."""

from functools import partial

import numpy as np
import onnx
import pytest

from workbench.cases.patterns import pattern_cases
from workbench.graph.edits.spellings import blank_names, omitted_defaults, opposite_axis_signs, stated_defaults
from workbench.graph.load import graph_from
from workbench.oracle.protos import nodes_text

X = np.float32([[[-3, -1, 2], [5, 0, 4]]])


@pytest.fixture
def respell(project):
    def run(spelling, nodes, opset=17):
        """The nodes as text, and the constants, after a spelling that was checked to keep the answer."""
        model = onnx.parser.parse_model(
            f"""<ir_version: 8, opset_import: ["": {opset}]> g (float[1,2,3] x) => (y)
            <float[1,2,2] w = {{1, 2, 3, 4}}, int64[1] last = {{-1}}, float low = {{-1}}> {{ {nodes} }}"""
        )
        graph = graph_from(project, model, {"x": X}).giving(["y"])
        names = [name for node in graph.nodes for name in node.output]
        spelled = spelling(graph, {**graph.values, **dict(zip(names, graph.giving(names).run(), strict=True))})
        if spelled is not None:
            assert np.array_equal(spelled.run()[0], graph.run()[0])
            onnx.checker.check_model(spelled.case().model, full_check=True)
        return spelled

    return run


def attributes(node):
    return {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}


def test_stated_defaults_include_those_that_follow_from_the_inputs(respell):
    conv, transpose = respell(stated_defaults, "a = Conv<strides=[2]>(x, w) y = Transpose(a)").nodes
    lists = {"strides": [2], "dilations": [1], "pads": [0, 0], "kernel_shape": [2]}
    assert attributes(conv) == {"auto_pad": b"NOTSET", "group": 1, **lists}
    assert attributes(transpose) == {"perm": [2, 1, 0]}


def test_pads_are_not_stated_beside_auto_pad(respell):
    assert "pads" not in attributes(respell(stated_defaults, 'y = Conv<auto_pad="SAME_UPPER">(x, w)').nodes[0])


def test_only_attributes_at_their_defaults_are_omitted(respell):
    nodes = "a = Conv<group=1, kernel_shape=[2], pads=[0, 1]>(x, w) y = MaxPool<kernel_shape=[2], strides=[1]>(a)"
    assert list(map(attributes, respell(omitted_defaults, nodes).nodes)) == [{"pads": [0, 1]}, {"kernel_shape": [2]}]


def test_omitted_inputs_and_unread_outputs_get_blank_names(respell):
    pool, clip = respell(blank_names, "a, unread = MaxPool<kernel_shape=[2]>(x) y = Clip(a, low)").nodes
    assert (list(pool.output), list(clip.input)) == (["a", ""], ["a", "low", ""])


def test_an_axis_changes_its_sign_by_the_rank_that_it_counts_in(respell):
    nodes = "a = Softmax<axis=1>(x) b = Unsqueeze(a, last) c = ReduceSum<keepdims=0>(b, last) y = Flatten<axis=3>(c)"
    graph = respell(opposite_axis_signs, nodes)
    assert [attributes(node).get("axis") for node in graph.nodes] == [-2, None, None, 3]
    assert [graph.values[name].tolist() for name in graph.values if name in graph.constants] == [[3]]


def test_no_axis_is_negative_in_an_opset_that_forbids_it(respell):
    assert respell(opposite_axis_signs, "y = Concat<axis=1>(x, x)", opset=10) is None


def test_a_near_miss_gets_blank_names_only_if_it_omits_something_new(project):
    cases = {case.id.split("/")[1]: case for case in pattern_cases(project, "pattern.relu-clip")}
    assert [name for name in cases if name.endswith("blank-names")] == ["no-max-blank-names"]
    assert ', "")' in nodes_text(cases["no-max-blank-names"].model.graph.node)


def test_only_the_constant_axes_among_a_nodes_inputs_change_their_sign(respell):
    graph = respell(opposite_axis_signs, "a = Neg(last) b = ReduceSum(x, a) y = Gather<axis=1>(b, last)")
    assert [list(node.input) for node in graph.nodes] == [["last"], ["x", "a"], ["b", "last"]]


def test_implied_lists_have_an_entry_for_each_axis_of_the_kernel(graph):
    values = {"x": np.ones((1, 1, 5, 6)), "w": np.ones((1, 1, 2, 3)), "s": np.ones(())}
    body = """a = QLinearConv(x, s, s, w) b = ConvInteger(x, w) c = ConvTranspose<output_shape=[6, 8]>(x, w)
        d = Conv<auto_pad="NOTSET">(x, w) e = AveragePool<kernel_shape=[2, 3]>(x) f = LpPool<kernel_shape=[2, 3]>(x)"""
    for node in stated_defaults(graph(body, 19, **values), values).nodes:
        lists = [attributes(node).get(name) for name in ("kernel_shape", "strides", "dilations", "pads")]
        assert lists == [[2, 3], [1, 1], [1, 1], None if node.op_type == "ConvTranspose" else [0, 0, 0, 0]]


def test_an_output_keeps_its_name_if_it_is_required_or_anything_reads_it(graph):
    branch = "b () => (o) { o = Neg(captured) }"
    body = f"""unread, y1, captured = LayerNormalization(x, x) y2 = Clip(x)
        y3 = If<then_branch={branch}, else_branch={branch}>(c)"""
    norm, clip, _ = blank_names(graph(body), {}).nodes
    assert (norm.output, clip.input) == (["unread", "y1", "captured"], ["x", "", ""])


def test_every_axis_of_a_list_changes_its_sign_in_the_nodes_that_are_chosen(respell):
    nodes = "a = ReduceMax<axes=[0, -1]>(x) b = Softmax<axis=1>(a) y = Unsqueeze<axes=[-5, 3]>(b)"
    graph = respell(partial(opposite_axis_signs, chosen=iter([True, False, True]).__next__), nodes, opset=11)
    assert list(map(attributes, graph.nodes)) == [{"axes": [-3, 2]}, {"axis": 1}, {"axes": [0, -2]}]


def test_readers_of_one_constant_each_count_by_their_own_rank(respell):
    nodes = "a = ReduceSum<keepdims=0>(x, last) b = ReduceSum(a, last) y = OneHot<axis=-1>(b, depth, pair)"
    graph = respell(
        opposite_axis_signs, f"depth = Constant<value_int=9>() pair = Constant<value_ints=[0, 1]>() {nodes}"
    )
    assert [graph.values[node.input[1]].tolist() for node in graph.nodes[2:4]] == [[2], [1]]
    assert attributes(graph.nodes[4]) == {"axis": 2}
