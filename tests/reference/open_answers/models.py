"""The ops of ai.onnx.ml."""

import numpy as np

from tests.reference.ambiguous_nodes import (
    LEAVES,
    LINEAR,
    ROW,
    STUMPS,
    SVC,
    SVM,
    X,
)
from tests.reference.nodes import node
from tests.reference.open_answers.common import ANY, CLEAR, TWO
from workbench.kit import int64 as i64

VOTES = {name.replace("target", "class"): value for name, value in LEAVES.items() if name != "n_targets"}

# fmt: off
MODELS = [
    (node("ArrayFeatureExtractor", ROW, i64([1, 3])), "[2] 2 4"),
    (node("CastMap", {0: np.float32(1)}, cast_to="TO_STRING"), "*"),
    (node("FeatureVectorizer", ROW, *X, inputdimensions=[5, 1]), CLEAR),
    (node("FeatureVectorizer", ROW), CLEAR),
    (node("LinearClassifier", *X, **LINEAR, post_transform="SOFTMAX_ZERO", outputs=2), "= ; * *"),
    (node("TreeEnsemble", *X, **STUMPS, leaf_targetids=[0, 1], post_transform=3), "* * *"),
    (node("LinearClassifier", TWO[0], **LINEAR | {"intercepts": [0.0]}, outputs=2), ANY),
    (node("LinearClassifier", *X, coefficients=[1.0], classlabels_strings=["a"], outputs=2), CLEAR),
    (node("TreeEnsembleClassifier-3", *X, **VOTES | {"class_ids": [1, 1]}, classlabels_int64s=[4, 2], outputs=2), ANY),
    (node("TreeEnsembleClassifier-3", *X, **VOTES, classlabels_strings=["a", "b"], outputs=2), CLEAR),
    (node("SVMRegressor", *X, **SVM | {"rho": [1.5]}), "4.5"),
    (node("SVMRegressor", *X, **SVM, one_class=1), "6"),
    (node("SVMClassifier", *X, coefficients=[1.0], rho=[0.0], vectors_per_class=[0, 0], classlabels_ints=[4, 2],
        outputs=2), ANY),
    (node("SVMClassifier", *X, **SVC, prob_a=[1.0] * 3, prob_b=[0.0] * 3, outputs=2), "= ; * * *"),
    *((node("TreeEnsembleRegressor-3", *X, **LEAVES, aggregate_function="AVERAGE", **more), allowed)
        for more, allowed in [({"base_values": [5.0] * 3}, "* * ."), ({"post_transform": "SOFTMAX"}, "* * *")]),
    (node("TreeEnsembleRegressor-3", *X, **LEAVES), CLEAR),
    *((node("TreeEnsemble", *X, **STUMPS, leaf_targetids=targets, aggregate_function=0, post_transform=transform), text)
        for targets, transform, text in [([0, 1], 2, "* * ."), ([0, 1], 1, "* * *"), ([1, 1], 1, CLEAR)]),
]
# fmt: on
