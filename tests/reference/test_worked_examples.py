"""Small nodes worked out from the text, for what neither the official cases, torch nor a function body covers."""

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose
from onnx import helper

from workbench.graph.graph import FedGraph
from workbench.kit import float32 as f
from workbench.kit import int32, int64

ROW = f([[[1, 2]]])
SPARSE = {2: np.float32(-1.75), 0: np.float32(2.75)}
LINE = {"coefficients": [1.0, 0.0, 0.0, 1.0]}
VECTORS = {"support_vectors": [1.0, 1.0], "n_supports": 1, "coefficients": [2.0], "rho": [1.0]}
VECTORS |= {"kernel_params": [0.5, 1.0, 2.0]}
SOFTMAX = [[1 / (1 + math.e), 1 / (1 + 1 / math.e)]]
GELU_OF_ONE = 0.8413447
TWO = {"classlabels_ints": [7, 9]}
PAIR = {**TWO, "support_vectors": [1.0, 0.0, 0.0, 1.0], "vectors_per_class": [1, 1], "coefficients": [1.0, -2.0]}
LEAF = {f"nodes_{name}": [0] for name in ("treeids", "nodeids", "featureids", "truenodeids", "falsenodeids")}
LEAF |= {"nodes_modes": ["LEAF"], "nodes_values": [0.0], "classlabels_int64s": [7, 9]}
LEAF |= {"class_treeids": [0], "class_nodeids": [0], "class_ids": [0]}

#: The op, its inputs, its attributes and its outputs. None stands for an output that is not looked at.
EXAMPLES = [
    ("Resize", [f([0, 4]), f([0.25, 0.5]), f([2])], {"mode": "linear"}, [[0, 1, 3, 4]]),  # only a crop reads the roi
    ("CastMap", [SPARSE], {"cast_to": "TO_INT64"}, [[[2, -1]]]),
    ("CastMap", [SPARSE], {"map_form": "SPARSE", "max_map": 4}, [[[2.75, 0, -1.75, 0]]]),
    ("LinearRegressor", [ROW[0]], {**LINE, "targets": 2, "post_transform": "SOFTMAX"}, [SOFTMAX]),
    (
        "LinearClassifier",
        [ROW[0]],
        {**LINE, "intercepts": [2.0, 0.0], "classlabels_ints": [7, 9], "post_transform": "SOFTMAX"},
        [[7], np.flip(SOFTMAX)],
    ),
    (
        "SVMClassifier",
        [ROW[0]],
        {**LINE, "rho": [0.0], "classlabels_ints": [7, 9], "post_transform": "SOFTMAX"},
        [[9], SOFTMAX],
    ),
    ("LinearClassifier", [ROW[0]], {**TWO, "coefficients": [1.0, 1.0]}, [[9], [[-3, 3]]]),
    ("SVMClassifier", [ROW[0]], {**TWO, "coefficients": [1.0, 1.0], "rho": [-4.0]}, [[7], [[1, -1]]]),
    ("SVMClassifier", [ROW[0]], {**PAIR, "rho": [3.5]}, [[7], [[-0.5, 0.5]]]),
    ("SVMClassifier", [ROW[0]], {**PAIR, "rho": [3.0], "prob_a": [2.0], "prob_b": [1.0]}, [[9], SOFTMAX]),
    ("TreeEnsembleClassifier", [ROW[0]], {**LEAF, "class_weights": [0.25]}, [[7], [[0.75, 0.25]]]),
    ("TreeEnsembleClassifier", [ROW[0]], {**LEAF, "class_weights": [-1.0], "base_values": [3.0]}, [[9], [[-2, 2]]]),
    ("FeatureVectorizer", [ROW[0], ROW[0]], {"inputdimensions": [1, 3]}, [[[1, 1, 2, 0]]]),
    ("Normalizer", [f([[-4, 2], [0, 0]])], {"norm": "MAX"}, [[[-2, 1], [0, 0]]]),
    ("Scaler", [ROW[0]], {"offset": [1.0]}, [[[0, 1]]]),
    ("Scaler", [ROW[0]], {"scale": [3.0]}, [[[3, 6]]]),
    ("SVMRegressor", [ROW[0]], VECTORS, [[[7]]]),
    ("SVMRegressor", [f([[1, 2], [-1, -2]])], {**VECTORS, "one_class": 1}, [[[1], [-1]]]),
    ("SVMRegressor", [ROW[0]], {"coefficients": [2.0, 3.0], "rho": [1.0]}, [[[9]]]),
    ("SVMRegressor", [ROW[0]], {**VECTORS, "post_transform": "LOGISTIC"}, [[[1 / (1 + math.exp(-7))]]]),
    ("SVMRegressor", [ROW[0]], {**VECTORS, "kernel_type": "POLY"}, [[[2 * 2.5**2 + 1]]]),
    ("SVMRegressor", [ROW[0]], {**VECTORS, "kernel_type": "SIGMOID"}, [[[2 * math.tanh(2.5) + 1]]]),
    ("SVMRegressor", [ROW[0]], {**VECTORS, "kernel_type": "RBF"}, [[[2 * math.exp(-0.5) + 1]]]),
    (
        "com.microsoft.SkipLayerNormalization",
        [ROW, ROW * 2, f([2, 3]), f([10, 20]), f([4, -3])],
        {},
        [[[[12, 17]]], [[[5]]], [[[0.5]]], [[[7, 3]]]],
    ),
    (
        "com.microsoft.SkipSimplifiedLayerNormalization",
        [ROW, ROW * 2, f([5, 10]), f([4, -5])],
        {},
        [[[[7, 2]]], None, [[[0.2]]], [[[7, 1]]]],
    ),
    (
        "com.microsoft.EmbedLayerNormalization",
        [
            int32([[1]]),
            int32([[0]]),
            f([[9, 9], [1, 2]]),
            f([[2, 4]]),
            f([[4, -3]]),
            f([2, 3]),
            f([10, 20]),
            int32([[1]]),
        ],
        {},
        [[[[12, 17]]], [1], [[[7, 3]]]],
    ),
    (
        "com.microsoft.GatherBlockQuantized",
        [np.uint8([[0x9A] * 8]), int64([-1, 1]), f([[2]])],
        {"block_size": 16},
        [[[4, 2] * 8, [0] * 16]],
    ),
    (
        "com.microsoft.FusedGemm",
        [ROW[0], -ROW[0]],
        {"transB": 1, "activation": "Selu"},
        [[[1.758099 * math.expm1(-5)]]],
    ),
    ("com.microsoft.BiasGelu", [f([3]), f([-2])], {}, [[GELU_OF_ONE]]),
    ("com.microsoft.FastGelu", [f([3]), f([-2])], {}, [[0.841192]]),
    ("com.microsoft.QuickGelu", [f([2])], {"alpha": 0.5}, [[2 / (1 + 1 / math.e)]]),
    ("com.microsoft.FusedMatMul", [ROW[0], ROW[0] + 2], {"transA": 1, "alpha": 2.0}, [[[6, 8], [12, 16]]]),
    (
        "com.microsoft.FusedGemm",
        [ROW[0], ROW[0], f([-9])],
        {"transB": 1, "activation": "LeakyRelu", "activation_alpha": 0.25},
        [[[-1]]],
    ),
    (
        "com.microsoft.FusedConv",
        [ROW, f([[[3]]]), f([1]), f([[[-9, -5]]])],
        {"activation": "Clip", "activation_params": [-1.0, 6.0]},
        [[[[-1, 2]]]],
    ),
    (
        "com.microsoft.RotaryEmbedding",
        [ROW, int64([1]), f([[1], [0.6]]), f([[0], [0.8]])],
        {},
        [[[[0.6 - 1.6, 0.8 + 1.2]]]],
    ),
]


@pytest.mark.parametrize(("op", "inputs", "attributes", "expected"), EXAMPLES, ids=[row[0] for row in EXAMPLES])
def test_a_kernel_gives_what_the_text_does(project, op, inputs, attributes, expected):
    schema = project.catalogue[op].live_schemas[-1]
    values, outputs = {f"x{i}": x for i, x in enumerate(inputs)}, [f"y{i}" for i in range(len(expected))]
    node = helper.make_node(schema.name, values, outputs, domain=schema.domain, **attributes)
    found = FedGraph(project, [node], {schema.domain: schema.version}, values, outputs).run()
    for actual, wanted in zip(found, expected, strict=True):
        if wanted is not None:
            assert actual.shape == np.shape(wanted)
            assert_allclose(actual, wanted, rtol=1e-5)
