"""Attention, recurrent layers, losses and the other layers of a network."""

import numpy as np

from tests.reference.ambiguous_nodes import (
    QKV,
    X,
)
from tests.reference.nodes import node
from tests.reference.open_answers.common import CLEAR, INVALID, ONE_TAP, embedded
from workbench.kit import float32 as f
from workbench.kit import int32 as i32
from workbench.kit import int64 as i64

STEPS = [f(np.ones((3, 2, 1))), ONE_TAP, ONE_TAP, None]
BATCHES = [STEPS[0].swapaxes(0, 1), *STEPS[1:]]
BOTH_WAYS = [ONE_TAP, -f([[[1]]] * 2), f([[[0]]] * 2)]


def entropy(labels, weights, ignored):
    return node("SoftmaxCrossEntropyLoss", f([[0, 0]] * 2), i64(labels), weights, ignore_index=ignored)


def lstm(gates, cell=4, lengths=None, last="Relu", **attributes):
    """One step from the given cell state. The gates are input, output, forget and cell."""
    inputs = ONE_TAP, f(gates).reshape(1, 4, 1), f(np.zeros((1, 4, 1))), None, lengths, f([[[7]]]), f([[[cell]]])
    return node("LSTM", *inputs, outputs=3, activations=["Relu", "Relu", last], **attributes)


def masked(mask):
    ones = f(np.ones((2, 2, 1)))
    return node("com.microsoft.MultiHeadAttention", ones, ones, ones, None, i32(mask), num_heads=1)


def windowed(size):
    inputs = f([[[0]] * 3]), f([[[0]] * 3]), f([[[1], [3], [8]]]), None, None, i32([2]), i32(3)
    return node("com.microsoft.GroupQueryAttention", *inputs, num_heads=1, kv_num_heads=1, local_window_size=size)


# fmt: off
LAYERS = [
    (node("PRelu-6", -f(np.ones((1, 2, 2))), f([2, 3])), ". -3|-2 -3|-2 ."),
    (node("PRelu-6", -f(np.ones((1, 2, 3))), f([2, 3])), INVALID),
    (node("PRelu-6", -f(np.ones((1, 2, 3))), f([[2], [3]])), CLEAR),
    (node("Attention-23", *QKV, i64([[1, 0]])), "2|2.5379"),
    (node("Attention-24", *QKV, f([[[[1]]]])), "2|3"),
    (node("Attention", QKV[0], *[f(np.ones((1, 1, 3, 1)))] * 2, right_window_size=0, qk_matmul_output_mode=2,
        outputs=4), "= ; = ; = ; . * *"),
    (node("Attention", f(np.ones((1, 1, 3, 1))), QKV[0], QKV[0], left_window_size=0, qk_matmul_output_mode=2,
        outputs=4), "= ; = ; = ; . * *"),
    *((node("Attention", *inputs, qk_matmul_output_mode=2, outputs=4, **limit), f"= ; = ; = ; {scores}")
        for inputs, limit, scores in [
            (QKV, {"is_causal": 1}, ". *"),
            (QKV, {"right_window_size": 0}, ". *"),
            ([*QKV, None, None, None, i64([1])], {}, ". *"),
            ([QKV[1], *QKV[1:]], {"left_window_size": 0}, ". . * ."),
        ]),
    (node("Attention", *QKV, is_causal=1, qk_matmul_output_mode=2, outputs=3), CLEAR),
    (node("OneHot-9", i64([0, 5]), i64(2), f([0, 1])), CLEAR),
    (node("BatchNormalization-9", f([[0], [4]]), *[f([1])] * 4, epsilon=5.0, outputs=5), "= ; = ; = ; = ; 0.33333|4"),
    (node("Dropout-10", f([1, 2]), outputs=2), "= ; * *"),
    (node("Dropout-7", f([1, 2]), outputs=2), "= ; * * or = ; * *"),
    (node("Dropout-12", f([1, 3]), None, np.array(True)), "1 3"),
    (node("Dropout-12", f([1, 3]), f(0.5), np.array(True)), CLEAR),
    (entropy([0, -1], None, -1), "0.34657|0.69315"),
    (entropy([0, 1], f([1, 3]), 1), "0.17329|0.69315"),
    (entropy([0, 1], f([1, 3]), 0), "0.51986|0.69315"),
    *((entropy([0, ignored], f([1, 3]), ignored), CLEAR) for ignored in (-1, 2)),
    (node("NegativeLogLikelihoodLoss", *X, i64([0]), ignore_index=0), "0|nan"),
    (node("NegativeLogLikelihoodLoss", f([[3], [3]]), i64([0, 1]), ignore_index=1), CLEAR),
    (node("RNN-7", *STEPS, i32([2, 3])), ". . . . * ."),
    (node("RNN", *STEPS, i32([0, 1]), f([[[7], [7]]]), outputs=2), "* . * * * * ; 0|7 ."),
    (node("RNN", *BATCHES, i32([0, 2]), f([[[7]], [[7]]]), outputs=2, layout=1), "* * * . . * ; 0|7 ."),
    (node("RNN", *BOTH_WAYS, direction="bidirectional", activations=["Relu", "Affine"], activation_beta=[3.0, 5.0]),
        ". 2|4"),
    (node("RNN", *BOTH_WAYS, direction="bidirectional", activations=["Relu", "Affine"], activation_alpha=[3.0]),
        ". -3|-1"),
    (lstm([1, 1, 1, 1], clip=2.0), "2|5 ; 2|5 ; 2|5"),
    (lstm([1, 1, 1, 1], cell=-4, last="Affine", clip=2.0), "-3|-2 ; -3|-2 ; -3|-2"),
    (lstm([1, 1, 1, 1], lengths=i32([0])), "* ; 0|7 ; 0|4"),
    (node("RNN", STEPS[0], *BOTH_WAYS[1:], None, i32([3, 1]), direction="bidirectional"), ". . . . . * . * . * . *"),
    (node("RNN", *BATCHES, i32([3, 1]), layout=1), ". . . . * *"),
    (lstm([0.25, 1, 0.5, 1], input_forget=1), "2.5|3.25 ; 2.5|3.25 ; 2.5|3.25"),
    *((masked(mask), "* * . .") for mask in ([0, 1], [[0, 0], [0, 1]], [1, 2, 1, 1])),
    *((masked(mask), CLEAR) for mask in ([1, 2], [[1, 0], [1, 1]])),
    (windowed(1), ". 2 5.5"),
    (windowed(0), "1 3 8"),
    (windowed(-1), CLEAR),
    (embedded(i32([[1, 0, 1]])), "= ; 1|2"),
    (embedded(i32([[1, 1, 0]])), CLEAR),
]
# fmt: on
