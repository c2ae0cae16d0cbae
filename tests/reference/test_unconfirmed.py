"""What no recorded case of onnxruntime or onnx.reference confirms, worked out from the text."""

import math

import numpy as np
import pytest
from ml_dtypes import bfloat16, float8_e4m3fn
from numpy import inf, nan
from numpy.testing import assert_allclose

from tests.reference.ambiguous_nodes import LEAVES, LINE, PAIRS, QKV, ROW, STUMPS, SVM, X, to
from tests.reference.nodes import node, op_of
from workbench.kit import float32 as f
from workbench.kit import int64 as i64

GRID, ROWS = f([[2, 4], [6, 8]]), {"broadcast": 1, "axis": 0}
FLAGS = np.array([[True, False], [True, False]])
HALF = f(0.5)
FORK = STUMPS | {"nodes_falsenodeids": [1, 1], "tree_roots": [0], "leaf_targetids": [0, 0], "n_targets": 1}
PACKED = np.random.default_rng(0).standard_normal((2, 3, 2, 3, 4), np.float32)  # batch, token, head, part, size


def f8(values):
    return np.array(values, float8_e4m3fn)


def suppressed(*thresholds):
    """The boxes overlap by a half."""
    return node("NonMaxSuppression", f([[[0, 0, 1, 2], [0, 0, 1, 1]]]), f([[[2, 1]]]), *thresholds)


# fmt: off
EXAMPLES = [
    *((node(f"{op}-6", GRID, f([2, 8]), **ROWS), y) for op, y in {
        "Sub": [[0, 2], [-2, 0]], "Mul": [[4, 8], [48, 64]], "Div": [[1, 2], [0.75, 1]],
        "Pow": [[4, 16], [6**8, 8**8]], "Greater": [[0, 1], [0, 0]], "Less": [[0, 0], [1, 0]]}.items()),
    (node("Equal-1", i64([[1, 1], [2, 3]]), i64([1, 3]), **ROWS), [[1, 1], [0, 1]]),
    *((node(f"{op}-1", FLAGS, FLAGS[0], **ROWS), y) for op, y in {
        "And": [[1, 0], [0, 0]], "Or": [[1, 1], [1, 0]], "Xor": [[0, 1], [1, 0]]}.items()),
    (node("Add-6", f(np.zeros((1, 2, 1))), f([1, 2]), broadcast=1, axis=-2), [[[1], [2]]]),
    (node("Concat-1", *X, *X), [[3, 3]]),
    (node("Split-1", GRID, f([1, 1]), outputs=2), [[2, 4]]),
    (node("Tile-1", GRID, f(2), f(1)), [[2, 4, 2, 4], [6, 8, 6, 8]]),
    (node("Reshape-1", f([[3]])), 3),
    *((node("Cast", f([1, 1.25, 1.5, 1.75, 0, inf]), **to("float8e8m0"), round_mode=mode), [*y, 2**-127, 2.0**127])
        for mode, y in {"up": [1, 2, 2, 2], "nearest": [1, 1, 2, 2], "down": [1, 1, 1, 1]}.items()),
    (node("Cast", f([0, inf, nan, 1]), **to("float8e8m0"), saturate=0), [nan, nan, nan, 1]),
    (node("Cast", f([0.5, 1.5, -2.6]), **to("int4")), [0, 2, -3]),
    (node("QuantizeLinear", f([3]), HALF, f8(2)), [8]),
    (node("DequantizeLinear", f8([8]), HALF, f8(2)), [3]),
    (node("QLinearMatMul", np.uint8([[4], [4]]), f([1, 2]), np.uint8([1, 2]), np.uint8([[3, 5]]), f(1), np.uint8([1]),
        f(2), np.uint8([10])), [[13, 16], [14, 18]]),
    (node("QLinearMatMul", np.uint8([[4], [4]]), f([1, 2]), np.uint8([0, 0]), np.uint8([3]), f(1), np.uint8([0]),
        f(1), np.uint8([0])), [12, 24]),
    (node("QLinearMatMul", np.uint8([4]), f(1), np.uint8([0]), np.uint8([[[3, 3]]]), f([[[1, 2]]]), np.uint8([0]),
        f(1), np.uint8([0])), [[12, 24]]),
    (node("com.microsoft.QLinearAdd", np.uint8([4]), HALF, None, np.uint8([6]), f(2), None, HALF), [28]),
    (node("AveragePool", LINE, **PAIRS, auto_pad="VALID", ceil_mode=1), [[[1.5, 3.5]]]),
    (node("MaxPool", LINE, kernel_shape=[2], dilations=[3], strides=[2], auto_pad="SAME_LOWER"), [[[2, 4, 3]]]),
    (node("DeformConv", LINE, f([[[1, 10]]]), f([[[0.5] * 4, [-1] * 4]])), [[[11.5, 22.5, 33.5, 44.5]]]),
    (node("RMSNormalization", f([3e20, 3e20]), f([1, 1]), stash_type=11), [1, 1]),
    (node("RMSNormalization", f([3e20, 3e20]), f([1, 1])), [0, 0]),
    (node("GroupNormalization", f([[[1e6, 1e6 + 2]]]), f([1]), f([0]), num_groups=1, epsilon=0.0), [[[-1, 1]]]),
    (node("Attention-23", *QKV, f(5)), [[[[3]]]]),
    (suppressed(i64([2]), HALF, f(1)), [[0, 0, 0], [0, 0, 1]]),
    (suppressed(i64([2]), f(0.49)), [[0, 0, 0]]),
    *((suppressed(*limit), np.zeros((0, 3))) for limit in ([], [i64([-1])], [i64([0])])),
    (node("Resize", ROW, f([0.25, 0.75]), f([1]), mode="linear", coordinate_transformation_mode="tf_crop_and_resize"),
        [2, 4]),
    (node("Resize", ROW, f([0.25, 0.75]), None, i64([1]), mode="linear",
        coordinate_transformation_mode="tf_crop_and_resize"), [3]),
    (node("OneHot", f([-1.5, 0.5]), i64(2), f([0, 1])), [[0, 1], [1, 0]]),
    (node("MelWeightMatrix", i64(1), i64(8), i64(900), f(100), f(900)), [[0], [0], [0.5], [1], [0.5]]),
    (node("LinearRegressor", f([1, 2]), coefficients=[3.0, 4.0]), [[11]]),
    (node("TreeEnsembleRegressor-3", *X, **LEAVES | {"n_targets": None}), [[2, 4]]),
    (node("com.microsoft.GatherBlockQuantized", f8([[1, 2, 3]]), i64([0]), f([[2]]), block_size=0), [[2, 4, 6]]),
    (node("com.microsoft.MultiHeadAttention", f([[[1, 1]]]), f([[[[0], [1]]] * 2]), f([[[[0], [1]]] * 2]),
        f([-1, 1, 9, 9, 9, 9]), num_heads=2), [[[0.5, 1 / (1 + math.exp(-2))]]]),  # a cache has its bias already
    (node("Imputer", f([[[0, 0], [1, 0]]]), imputed_value_floats=[5.0, 7.0]), [[[5, 7], [1, 7]]]),
    (node("LinearRegressor", *X, coefficients=[-1.0], post_transform="LOGISTIC"), [[1 / (1 + math.exp(3))]]),
    (node("SVMRegressor", f([[0]]), **SVM, one_class=1), [[-1]]),
    (node("TreeEnsemble", f([[0], [1]]), **FORK, post_transform=2), [[1 / (1 + math.exp(-n))] for n in (2, 4)]),
    (node("TreeEnsemble", f([[nan], [1]]), **FORK | {"nodes_modes": np.uint8([5, 5])}), [[4], [2]]),
]
# fmt: on


@pytest.mark.parametrize(("graph", "expected"), EXAMPLES, ids=op_of)
def test_the_first_output_is_what_the_text_gives(graph, expected):
    assert_allclose(graph.run()[0].astype(float), np.array(expected, float), rtol=1e-6, strict=True)


def test_statistics_have_the_stash_type():
    graph = node("LayerNormalization", f([[1, 5]]), f([1, 1]), stash_type=16, epsilon=0.0, outputs=3)
    assert [(y.item(), y.dtype) for y in graph.run()[1:]] == [(3, bfloat16), (0.5, bfloat16)]


def test_packed_queries_keys_and_values_give_what_separate_ones_do():
    def attended(*inputs):
        bias = np.linspace(-1, 1, 24, dtype=np.float32)
        return node("com.microsoft.MultiHeadAttention", *[*inputs, None, None][:3], bias, num_heads=2).run()[0]

    q, k, v = (PACKED[:, :, :, part].reshape(2, 3, 8) for part in range(3))
    assert_allclose([attended(PACKED), attended(q, PACKED[:, :, :, 1:])], [attended(q, k, v)] * 2)


def test_integers_and_booleans_are_spelled_in_digits_and_floats_without_an_exponent():
    given = i64([-10]), np.array([True]), f([1e10]), f([0.1]), f([-inf])
    found = [node("Cast", x, **to("string")).run()[0].item() for x in given]
    assert found == ["-10", "1", "10000000000", "0.1", "-INF"]


def test_a_vector_gives_one_map():
    assert node("ZipMap", f([1, 2]), classlabels_strings=["a", "b"]).run() == [[{"a": 1, "b": 2}]]


def test_of_equal_maxima_the_kernel_names_the_first():
    assert node("MaxPool", f([[[7, 7]]]), kernel_shape=[2], outputs=2).run()[1].item() == 0


def test_erasing_leaves_the_given_sequence_as_it_was():
    sequence = [ROW, ROW]
    assert (len(node("SequenceErase", sequence).run()[0]), len(sequence)) == (1, 2)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Affine", [-2, 1, 2]),
        ("LeakyRelu", [-0.02, 1, 2]),
        ("ThresholdedRelu", [0, 1, 2]),  # unlike the op of that name, it keeps the threshold itself
        ("ScaledTanh", np.tanh([-2, 1, 2])),
        ("HardSigmoid", [0.1, 0.7, 0.9]),
        ("Elu", [math.expm1(-2), 1, 2]),
    ],
)
def test_the_defaults_of_a_recurrent_activation(name, expected):
    [y] = node("RNN", f([[[-2], [1], [2]]]), f([[[1]]]), f([[[0]]]), activations=[name]).run()
    assert_allclose(y.ravel(), expected, rtol=1e-6)


@pytest.mark.parametrize(
    ("name", "expected"), [("Clip", [-2, 1, 2]), ("ThresholdedRelu", [0, 0, 2]), (None, [-2, 1, 2])]
)
def test_the_defaults_of_a_fused_activation(name, expected):
    assert node("com.microsoft.FusedGemm", f([[1]]), f([[-2, 1, 2]]), activation=name).run()[0].tolist() == [expected]
