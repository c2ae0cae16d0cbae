"""Each built-in ambiguity holds where it should, allows its readings, and allows nothing else."""

import json

import numpy as np
import onnx
import pytest
from onnx import helper

from tests.reference.ambiguous_nodes import ROWS, Row
from workbench.graph.graph import FedGraph
from workbench.judge.judge import excuse_for_dying, judge
from workbench.judge.provenance import Provenance
from workbench.kit import float32, int64
from workbench.kit.registry import Ambiguity
from workbench.oracle.loader import ambiguities, load_marked
from workbench.results.verdicts import Verdict

each_row = pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row.ambiguity}-{row.op}")

#: These leave every element open, because the text names no answer or the op is random under both readings.
WHOLLY_OPEN = {"endless_range", "mean_of_nothing", "omitted_ratio", "printed_floats"}
NO_ANSWER = {"nan_decides_the_shape", "length_between_integers", "no_support_vectors"}
MAY_BE_INVALID = {
    "impossible_division",
    "negative_class",
    "negative_power_of_zero",
    "nothing_left_for_the_last",
    "other_widths",
    "output_padding_of_a_stride",
    "part_of_size_zero",
    "text_of_a_float",
    "unmatched_zero_point",
}


def graph_for(project, row, changes=()):
    given = {"op": row.op, "outputs": row.outputs, **dict(enumerate(row.inputs)), **row.attributes, **dict(changes)}
    op, opset = given.pop("op").split("-")
    outputs = [f"y{index}" for index in range(given.pop("outputs"))]
    inputs = [given.pop(index) for index in range(len(row.inputs))]
    names = ["" if x is None else f"x{index}" for index, x in enumerate(inputs)]
    domain = project.catalogue[op].domain
    node = helper.make_node(op, names, outputs, domain=domain, **given)
    values = {name: x for name, x in zip(names, inputs, strict=True) if name}
    return FedGraph(project, [node], {domain: int(opset)}, values, outputs)


def spoiled(y):
    if y.dtype == object:
        return y + "?"
    return (
        ~y if y.dtype == bool else np.asarray(np.nan_to_num(y.astype(np.float64), posinf=0) // 2 + 37).astype(y.dtype)
    )


def test_every_ambiguity_has_a_row(project):
    names = {each.readings.__name__ for each in load_marked(project, "reference", Ambiguity) if "." not in each.op}
    assert names == {row.ambiguity for row in ROWS}


@each_row
def test_it_holds_for_one_node_and_not_for_its_neighbour(project, row):
    marked = ambiguities(project, row.op.split("-")[0])
    [reason] = {each.reason for each in marked if each.readings.__name__ == row.ambiguity}
    assert graph_for(project, row).solve().dispute == reason
    assert graph_for(project, row, row.clear).solve().dispute == ""


@each_row
def test_each_reading_is_accepted(project, row):
    graph = graph_for(project, row)
    case = graph.case()
    with np.errstate(all="ignore"):
        [dispute] = Provenance(graph, {}).disputes.values()
    answers = [[leeway.value for leeway in reading[: row.outputs]] for reading in dispute.readings]
    for reading, answer in zip(dispute.readings, list(answers), strict=True):
        answers += [[choice, *answer[1:]] for choice in reading[0].choices if row.outputs == 1]
    for answer in answers:
        assert judge(project, case, answer, graph).dispute == dispute.reason
    assert bool(excuse_for_dying(project, case, graph)) == (row.ambiguity in MAY_BE_INVALID)


@pytest.mark.parametrize("row", [row for row in ROWS if row.other is not None], ids=lambda row: row.ambiguity)
def test_another_answer_that_the_text_allows_is_no_fault(project, row):
    case = graph_for(project, row).case()
    other = np.array(row.other).astype(case.expected[-1].dtype)
    assert not np.array_equal(other, case.expected[-1])
    assert judge(project, case, [*case.expected[:-1], other]).dispute == case.dispute


@each_row
def test_garbage_is_a_fault_unless_no_answer_can_be_named(project, row):
    case = graph_for(project, row).case()
    garbage = [list(map(spoiled, y)) if isinstance(y, list) else spoiled(y) for y in case.expected]
    garbage = [y if np.size(y[0] if isinstance(y, list) else y) else np.zeros(7, y.dtype) for y in garbage]
    assert judge(project, case, garbage).is_fault == (row.ambiguity not in WHOLLY_OPEN | NO_ANSWER | MAY_BE_INVALID)


def test_an_output_that_the_node_lacks_makes_no_dispute(project):
    weights = float32(np.full((1, 3, 1), 0.5))
    graph = graph_for(
        project, Row("", "GRU-14", [float32([[[1]], [[2]]]), weights, weights, None, np.int32([1])], outputs=2)
    )
    assert graph.solve().dispute
    graph.nodes[0].output[0] = ""
    assert not graph.giving(["y1"]).solve().dispute


def test_a_boolean_mask_is_allowed_where_the_text_of_dropout_names_one(project):
    x = float32([1, 2])
    for opset, is_fault in ((1, False), (6, False), (7, False), (10, True)):
        case = graph_for(
            project, Row("", f"Dropout-{opset}", [x], {"is_test": 1} if opset < 7 else {}, outputs=2)
        ).case()
        mask = np.ones(2, np.float32 if is_fault else bool)
        assert judge(project, case, [x, mask]).is_fault == is_fault


@pytest.mark.parametrize(("error", "verdict"), [(0, Verdict.PASS), (2e-6, Verdict.WRONG)])
def test_dequantizing_may_scale_before_it_subtracts(project, error, verdict):
    x, scale, zero_point = np.arange(120, 136, dtype=np.uint8), float32(0.03618069), np.array(127, np.uint8)
    case = graph_for(project, Row("", "DequantizeLinear-13", [x, scale, zero_point])).case()
    assert judge(project, case, [x * scale - zero_point * scale + np.float32(error)]).verdict is verdict


def test_a_mean_of_integers_may_have_a_sum_beyond_64_bits(project):
    assert graph_for(project, Row("", "ReduceMean-13", [int64([2**62] * 4)])).run()[0].tolist() == [2**62]


OWN_AMBIGUITY = """
from workbench.kit import ambiguity

@ambiguity("Neg", reason="Our dialect lets Neg do nothing.")
def does_nothing(node):
    yield node.x
"""
OWN_KERNEL = """
from workbench.kit import kernel

@kernel("Neg")
def neg(x):
    return {}
"""


@pytest.mark.parametrize(("formula", "status"), [("x", 0), ("x + 1", 1)])
def test_a_projects_own_ambiguity_reaches_test_and_verify(workbench, tmp_path, formula, status):
    (tmp_path / "ops.yaml").write_text("format: 1\n")
    for folder, source in (("reference", OWN_AMBIGUITY), ("ops", OWN_KERNEL.format(formula))):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "neg.py").write_text(source)
    text = '<ir_version: 9, opset_import: ["": 18]> g (float[6] x) => (float[6] y) { y = Neg(x) }'
    onnx.save(onnx.parser.parse_model(text), tmp_path / "m.onnx")

    tested = workbench("test", "Neg", "-b", "local", "-k", "/float32/runtime", "-j", 1, "--json", status=status)
    wrong = [case for case in json.loads(tested.stdout)["cases"] if case["verdict"] == "wrong"]
    assert wrong
    assert all(case["disputed"] for case in wrong) == (not status)
    verified = workbench("verify", "m.onnx", "-b", "local", status=status)
    assert ("Our dialect lets Neg do nothing." in verified.stdout) == (not status)


def test_the_binary_forest_of_a_converter_is_judged(project):
    tree = {
        "nodes_nodeids": [0, 1, 2],
        "nodes_treeids": [0] * 3,
        "nodes_featureids": [0] * 3,
        "nodes_modes": ["BRANCH_LEQ", "LEAF", "LEAF"],
        "nodes_values": [0.5, 0.0, 0.0],
        "nodes_truenodeids": [1, 0, 0],
        "nodes_falsenodeids": [2, 0, 0],
        "classlabels_int64s": [0, 1],
        "class_ids": [0, 0],
        "class_nodeids": [1, 2],
        "class_treeids": [0, 0],
        "class_weights": [0.25, 0.75],
    }
    case = graph_for(project, Row("", "TreeEnsembleClassifier-1", [float32([[0], [1]])], tree, outputs=2)).case()
    assert (case.expected[0].tolist(), case.dispute) == ([0, 1], "")
    assert judge(project, case, [int64([1, 1]), case.expected[1]]).is_fault
