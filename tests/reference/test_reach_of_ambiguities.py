"""An ambiguity holds for every op that shares its cause, on any axis and in any row of a batch.

test_open_answers.py explains how the readings are spelled.
"""

import numpy as np
import pytest
from numpy import inf, nan

from tests.reference.ambiguous_nodes import BOXES, QKV, s, to
from tests.reference.nodes import node, op_of
from tests.reference.test_open_answers import ANY, CLEAR, INVALID, readings
from workbench.dtypes import dtype_of
from workbench.kit import float32 as f
from workbench.kit import int32 as i32
from workbench.kit import int64 as i64

TOP = 2**31 - 1
PAST = [f([[[[1]]]]), f([[[[9]]]])]
TOKENS = f(np.ones((1, 2, 1)))
LEFT_PADDED = i32([[0, 1]])


def cast_like(x, dtype, op="CastLike"):
    return node(op, x, np.ones(1, dtype_of(dtype).numpy))


def suppressed(scores):
    """In each batch the two boxes overlap, so that one is selected for each class."""
    return node("NonMaxSuppression", BOXES.repeat(len(scores), axis=0), f(scores), i64([2]))


def causal(op, *inputs):
    return node(f"com.microsoft.{op}", *inputs, num_heads=1, unidirectional=1)


# fmt: off
OVERFLOWS = [
    (node("PRelu", i32([-2, -1]), i32([TOP])), "* ."),
    *((node(op, i32([[2], [1]]), i32([[TOP]])), "* .") for op in ("MatMul", "Gemm")),
    (node("Gemm", i32([[1], [0]]), i32([[1]]), i32([TOP])), "* ."),
    (node("Einsum", i32([2, 1]), i32(TOP), equation="i,->i"), "* ."),
    (node("Abs", i32([-TOP - 1, -TOP])), "* ."),
    (node("Shrink", i32([TOP, 1]), bias=-1.0), "* ."),
    (node("CumProd", i32([TOP, 2]), i64(0)), ". *"),
    (node("Col2Im", i32([[[1, TOP], [1, 1]]]), i64([1, 3]), i64([1, 2])), ". * ."),
    *((node(op, i32([[TOP, 2], [1, 0]]), i64([1])), "* .") for op in ("ReduceProd", "ReduceSumSquare", "ReduceL1")),
    (node("ReduceL2", np.uint32([[3 * 10**9, 4 * 10**9], [3, 4]]), i64([1])), "* ."),
    (node("ReduceLogSum-18", i32([[0, 0], [1, 0]]), i64([1])), "* ."),
    (node("ScatterElements", i32([TOP, 1]), i64([0, 1]), i32([1, 1]), reduction="add"), "* ."),
    (node("ScatterElements", i32([TOP]), i64([0]), i32([TOP]), reduction="max"), CLEAR),
    (node("Pow", i32([-2, -2]), i32([31, 32])), ". *"),
    (node("Mod", i32([1, 1]), i32([2, 0])), INVALID),
    (node("Div", i64([1, -(2**63)]), i64([-1])), INVALID),
    (node("Pow", i32([1, 0]), i32([1, -1])), INVALID),
    (node("BitShift-11", np.uint32([[1], [1]]), np.uint32([31, 32]), direction="RIGHT"), ". * . *"),
]

FRACTIONS = [
    *((node(f"{op}-18", i32([[1, 2]])), allowed)
        for op, allowed in {"ReduceL2": "2|3", "ReduceLogSum": "1|2", "ReduceLogSumExp": "2|3"}.items()),
    (node("HammingWindow", i64(3), output_datatype=6), "0|1 0|1 0|1"),
    (node("MelWeightMatrix", i64(1), i64(8), i64(900), f(100), f(900), output_datatype=6), ". . 0|1 . 0|1"),
    (node("GridSample", i32([[[0, -3]]]), f([[[0]]]), align_corners=1), CLEAR),
]

CASTS = [
    (cast_like(f([-1, -0.9, 255.9, 256]), "uint8"), "* . . *"),
    (cast_like(f([-(2**63), 2**63]), "int64"), ". *"),
    (cast_like(s(["2", "2.5"]), "int32"), INVALID),
    (cast_like(f([inf, 1]), "float8e5m2fnuz", "CastLike-23"), "57344|nan ."),
    (node("Cast", i32([-1, 1]), **to("float8e8m0")), "* ."),
    (node("DequantizeLinear", np.uint8([[1, 2]]), f([1]), np.uint8([0, 0])), INVALID),
    (node("DynamicQuantizeLinear", f([nan, 1]), outputs=3), "* * ; * ; *"),
    (node("QuantizeLinear", f([inf, 1]), f(inf)), "* ."),
]

LAYERS = [
    (node("PRelu-6", -f(np.ones((1, 2, 1, 2))), f([2, 3])), ". -3|-2 -3|-2 ."),
    (node("PRelu-6", -f(np.ones((1, 2, 2, 3))), f([2, 3])), INVALID),
    # The values are 2 and 4, after a past of 9, and all scores are 0.
    (node("Attention-24", *QKV, f([[1]]), *PAST), "5|9"),
    (node("Attention-23", *QKV, i64([[-1, 2]])), "3|3.9051"),
    (node("Attention", *QKV, np.array([False, True, True]), *PAST, is_causal=1, qk_matmul_output_mode=2, outputs=4),
        "= ; = ; = ; . . *"),
    (node("Attention", *QKV, is_causal=1, qk_matmul_output_mode=3, outputs=4), CLEAR),
    (causal("MultiHeadAttention", TOKENS, TOKENS, TOKENS, None, LEFT_PADDED), "* ."),
    (causal("Attention", TOKENS, f([[1, 1, 1]]), f([0, 0, 0]), LEFT_PADDED), "* ."),
    (causal("Attention", TOKENS, f([[1, 1, 1]]), f([0, 0, 0]), i32([2, 1])), "* ."),
    (causal("QAttention", np.uint8(TOKENS), np.uint8([[1, 1, 1]]), f([0, 0, 0]), f(1), f(1), LEFT_PADDED), "* ."),
    # Three of the four labels count, each with a loss of log 2.
    (node("SoftmaxCrossEntropyLoss", f(np.zeros((2, 2, 2))), i64([[0, 1], [1, 7]]), ignore_index=7), "0.51986|0.69315"),
    (node("OneHot-9", i64([1, -1]), i64(2), f([0, 1])), INVALID),
    (node("Scatter-9", f([[0, 0], [0, 0]]), i64([[0, 1], [1, 1]]), f([[1, 2], [3, 4]]), axis=1), ". . . *"),
]

GRIDS_AND_BOXES = [
    (node("GridSample", f(np.ones((2, 1, 1))), f([[[0], [nan]], [[0], [0]]])), ". * . ."),
    # On an image of one row, 0.4 lies between the centres of the columns, and 0.75 beyond them.
    *((node("GridSample", f([[[[1, 3]]]]), f([[[[x, 0]]]]), mode="cubic", padding_mode="border"), allowed)
        for x, allowed in [(0.4, CLEAR), (0.75, "3|3.2109")]),
    (node("AffineGrid", f([[[1, 2, 0], [0, 0, 9]], [[0, 0, 9], [4, 0, 0]]]), i64([2, 1, 1, 1]), align_corners=1),
        "-3|0|3 . . -4|0|4"),
    (node("MaxRoiPool", f(np.ones((1, 2, 2, 4))), f([[0, 0, 0, 3, 1], [0, 0, 0, 1, 3]]), pooled_shape=[1, 1]),
        ". . * *"),
    (suppressed([[[1, 2]], [[1, 1]]]), ". . . . . 1"),
    (suppressed([[[1, 1]], [[1, 1]]]), ANY),
    (suppressed([[[1, 1], [1, 1]]]), ANY),
    (suppressed([[[1, 2], [2, 1]], [[2, 1], [1, 2]]]), CLEAR),
]
# fmt: on


@pytest.mark.parametrize(("graph", "allowed"), [*OVERFLOWS, *FRACTIONS, *CASTS, *LAYERS, *GRIDS_AND_BOXES], ids=op_of)
def test_the_readings_of_a_node(graph, allowed):
    graph.solve()  # this raises for a node that the kernel refuses, which would look clear
    assert readings(graph) == allowed
