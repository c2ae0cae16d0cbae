"""A kernel refuses a node that has no right answer, and takes the nearest one that has."""

import numpy as np
import pytest

from tests.reference.ambiguous_nodes import LEAVES, LINE, LINEAR, QKV, ROW, STUMPS, SVM, X, s, to
from tests.reference.nodes import node, op_of
from workbench.kit import float32 as f
from workbench.kit import int32 as i32
from workbench.kit import int64 as i64


def ones(*shape, dtype=np.float32):
    return np.ones(shape, dtype)


def microsoft(op, *inputs, **attributes):
    return node(f"com.microsoft.{op}", *inputs, **attributes)


def grouped(past, length, keys=1, *more):
    inputs = ones(1, 1, 2), ones(1, keys, 2), ones(1, keys, 2), past, past, i32([length - 1]), i32(length), *more
    return microsoft("GroupQueryAttention", *inputs, num_heads=1, kv_num_heads=1)


TOKENS = ones(1, 2, 4)
ROTARY = TOKENS, i64([0]), ones(2, 1), ones(2, 1)
LOOPING = STUMPS | {"nodes_trueleafs": [0, 1], "nodes_falseleafs": [0, 1]}

# fmt: off
INVALID = [
    (node("Attention", *QKV, None, QKV[1]), "must be given together"),
    (node("Attention", *QKV, None, None, QKV[1]), "must be given together"),
    (node("Attention", TOKENS, TOKENS, TOKENS), "not None"),
    (node("Attention", TOKENS, TOKENS, TOKENS, q_num_heads=3, kv_num_heads=1), "divides 4, not 3"),
    (node("Attention", ones(1, 3, 1, 1), *[ones(1, 2, 1, 1)] * 2), "3 heads cannot share 2"),
    (node("RotaryEmbedding", TOKENS, ones(1, 2, 2), ones(1, 2, 1), num_heads=1), "caches of width 2"),
    (node("CausalConvWithState", LINE, ones(1, 1, 2), activation="relu"), '"relu" is not'),
    (node("BitCast", ROW, **to("int8")), "32 bits"),
    (node("Constant"), "not 0"),
    (node("Constant", value_int=1, value_float=1.0), "not 2"),
    (node("DequantizePacked", ones(18, dtype=np.uint8), format="gguf:q4_0", shape=[2, 16]), "dimension, 16, is not"),
    (node("GridSample", LINE, ones(1, 1, 1), padding_mode="wrap"), "unknown padding_mode"),
    (node("TensorScatter", LINE, LINE, mode="ring"), "not a mode"),
    *((node("GroupedMatMul", ones(1, 1), ones(2, 1, 1), i64([[0, n]])), r"outside \[0, 2\)") for n in (-1, 2)),
    *((node("NegativeLogLikelihoodLoss", ones(1, 2), i64([n])), r"outside \[0, 2\)") for n in (-1, 2)),
    (node("NegativeLogLikelihoodLoss", *X, i64([0]), reduction="max"), '"max" is not'),
    *((node("LayerNormalization", *X, f([1]), axis=n), f"no axis {n}") for n in (-3, 3)),
    (node("BatchNormalization", LINE, *[ones(1, 5)] * 4), "one value per channel"),
    *((node("LpNormalization", ROW, p=p), "must be 1 or 2") for p in (0, 3)),
    (node("Optional"), "needs the attribute type"),
    *((node("Pack", np.uint8([1]), **given), "set either bits") for given in [
        {}, {"radix": 3}, {"group_size": 2}, {"bits": 2, "radix": 3}, {"bits": 2, "group_size": 2},
        {"bits": 2, "radix": 3, "group_size": 2}]),
    *((node("NonMaxSuppression", ones(*boxes), ones(*scores)), "do not fit scores")
        for boxes, scores in [((1, 2, 4), (1, 1, 3)), ((1, 2, 4), (1, 2)), ((2, 2, 4), (1, 1, 2))]),
    (node("Scaler", *X, scale=[1.0, 2.0]), "broadcast"),
    (node("LpPool-1", LINE), "needs a kernel_shape"),
    (node("MaxPool", LINE, kernel_shape=[7]), "7 cells does not fit an axis of 5"),
    (node("Resize", ROW), "needs scales or sizes"),
    (node("Resize", ROW, None, f([2]), coordinate_transformation_mode="centre"), "unknown coordinate"),
    (node("Scan", ROW, ROW[1:], num_scan_inputs=2), "differ in length"),
    *((node("TopK", ROW, i64([k]), outputs=2), f"k is {k}") for k in (-1, 6)),
    (node("Split", ROW), "either num_outputs or lengths"),
    (node("SplitToSequence", ROW, i64([2, 2])), "do not add up to 5"),
    (node("DFT", ones(1, 4, 2), onesided=1), "no one-sided spectrum"),
    (node("LabelEncoder", ROW, values_floats=[1.0]), "exactly one of the attributes keys_"),
    (node("LabelEncoder", ROW, keys_floats=[1.0], keys_int64s=[1], values_floats=[1.0]), "exactly one"),
    (node("LabelEncoder", ROW, keys_floats=[1.0], values_floats=[1.0, 2.0]), "1 keys for 2 values"),
    (node("DictVectorizer", {1: np.float32(1)}), "no vocabulary"),
    (node("CastMap", {2: np.float32(1)}, map_form="SPARSE", max_map=2), "outside a sparse map of 2"),
    (node("Imputer", ROW, imputed_value_int64s=[1]), "no imputed values are given for float32"),
    (node("LinearRegressor", *X, coefficients=[1.0, 2.0]), "for 2 targets, not 1"),
    (node("LinearClassifier", *X, **LINEAR, classlabels_strings=["a", "b"]), "exactly one"),
    (node("LinearClassifier", *X, coefficients=[1.0]), "exactly one"),
    (node("LinearClassifier", *X, coefficients=[1.0], classlabels_ints=[1, 2, 3]), "for 1 classes, not 3"),
    (node("LinearClassifier", *X, coefficients=[1.0] * 3, classlabels_ints=[1, 2]), "for 3 classes, not 2"),
    (node("SVMRegressor", *X, **SVM, kernel_type="CUBIC"), "not a kernel type"),
    (node("TreeEnsemble", *X, **LOOPING, leaf_targetids=[0, 1]), "has a cycle"),
    (grouped(None, 2), "counts 1 earlier tokens"),
    (grouped(ones(1, 1, 1, 2), 3), "counts 2 earlier tokens"),
]

UNDESCRIBED = [
    (node("StringNormalizer", s(["i"]), locale="TR_tr"), "the locale TR_tr"),
    (node("RegexFullMatch", s(["a"]), pattern="(?U)a"), "the pattern"),
    (node("RegexFullMatch", s(["a"]), pattern=r"\p{Han}"), "Unicode script"),
    (microsoft("Attention", TOKENS, ones(4, 3), None, None, None, None, i32(1), num_heads=1), "past_sequence_length"),
    *((microsoft("MultiHeadAttention", *[TOKENS] * 3, None, mask, num_heads=1), "layout of a mask")
        for mask in (i32([1] * 3), ones(1, 1, 2, 2))),
    (microsoft("MultiHeadAttention", *[TOKENS] * 3, *[None] * 6, i32([0]), num_heads=1), "input cache_indirection"),
    (microsoft("MultiHeadAttention", *[TOKENS] * 3, num_heads=1, outputs=4), "the output qk"),
    (microsoft("MultiHeadAttention", TOKENS[:, :1], TOKENS, TOKENS, num_heads=1, unidirectional=1), "causal mask"),
    (microsoft("RotaryEmbedding", *ROTARY, num_heads=1, rotary_embedding_dim=1), "too wide"),
    (microsoft("MatMulNBits", ones(1, 16), ones(1, 1, 6, dtype=np.uint8), f([1]), K=16, N=1, bits=3, block_size=16),
        "3 bits"),
    (microsoft("FusedGemm", *X, *X, activation="Mish"), '"Mish" is not known'),
    (grouped(None, 1, 2), "keys go that are not"),
    (grouped(None, 1, 1, *[None] * 5, f(1)), "input k_scale"),
]

TAKEN = [
    *(node("LayerNormalization", *X, f([1]), axis=n) for n in (-2, 2)),
    *(node("TopK", ROW, i64([k]), outputs=2) for k in (0, 5)),
    node("MaxPool", LINE, kernel_shape=[6]),
    node("RandomUniform", shape=[1], low=1.0, high=1.0),
    node("DequantizePacked", ones(36, dtype=np.uint8), format="gguf:q4_0", shape=[2, 32]),
    node("TreeEnsembleRegressor-3", *X, **LEAVES | {"n_targets": None}),
    microsoft("RotaryEmbedding", *ROTARY, num_heads=1, rotary_embedding_dim=2),
    microsoft("MultiHeadAttention", *[TOKENS] * 3, num_heads=1, unidirectional=1, outputs=3),
    grouped(ones(1, 1, 1, 2), 2),
]
# fmt: on


@pytest.mark.parametrize(("graph", "cause"), INVALID, ids=op_of)
def test_an_invalid_node_is_refused(graph, cause):
    with pytest.raises(ValueError, match=cause):
        graph.run()


@pytest.mark.parametrize(("graph", "cause"), UNDESCRIBED, ids=op_of)
def test_what_no_text_describes_is_not_guessed(graph, cause):
    with pytest.raises(NotImplementedError, match=cause):
        graph.run()


@pytest.mark.parametrize("graph", TAKEN, ids=op_of)
def test_a_node_at_the_limit_is_taken(graph):
    assert all(np.isfinite(y).all() for y in graph.run())
