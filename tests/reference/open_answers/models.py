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
from tests.reference.open_answers.common import ANY, CLEAR, INVALID, TWO
from workbench.kit import float32 as f
from workbench.kit import int64 as i64

VOTES = {name.replace("target", "class"): value for name, value in LEAVES.items() if name != "n_targets"}
PAIR = {"coefficients": [1.0, -1.0], "support_vectors": [1.0, 2.0], "vectors_per_class": [1, 1], "rho": [0.0]}
PAIR |= {"classlabels_ints": [4, 2]}
#: Both trees vote for target 0, except that above 0 the second votes for target 1.
FORKS = STUMPS | {"nodes_truenodeids": [0, 0], "leaf_targetids": [0, 1]}
#: Two trees cast three votes for one target.
TWICE = {"target_treeids": [0, 0, 1], "target_nodeids": [0] * 3, "target_ids": [0] * 3, "target_weights": [1.0] * 3}


def one_score(*labels):
    """The label follows from the score as a margin, as a probability, or as a margin for the first class."""
    return " or ".join(f"{label} ; {table}" for label in labels for table in ("* *", "[1,1] *"))


# fmt: off
MODELS = [
    (node("ArrayFeatureExtractor", ROW, i64([1, 3])), "[2] 2 4"),
    (node("CastMap", {0: np.float32(1)}, cast_to="TO_STRING"), "*"),
    (node("FeatureVectorizer", ROW, *X, inputdimensions=[5, 1]), CLEAR),
    (node("FeatureVectorizer", ROW), CLEAR),
    (node("LinearClassifier", *X, **LINEAR, post_transform="SOFTMAX_ZERO", outputs=2), "= ; * *"),
    (node("TreeEnsemble", *X, **STUMPS, leaf_targetids=[0, 1], post_transform=3), "* * *"),
    (node("LinearClassifier", TWO[0], **LINEAR | {"intercepts": [0.0]}, outputs=2), one_score("=", "=", "4")),
    (node("LinearClassifier", *X, coefficients=[1.0], classlabels_strings=["a"], outputs=2), CLEAR),
    (node("TreeEnsembleClassifier-3", *X, **VOTES | {"class_ids": [1, 1]}, classlabels_int64s=[4, 2], outputs=2),
        one_score("=", "=", "4")),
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
    (node("ArrayFeatureExtractor", ROW[None, None], i64([1, 3])), CLEAR),
    (node("CastMap", {0: np.float32(1)}, cast_to="TO_INT64"), CLEAR),
    *((node("FeatureVectorizer", ROW, *X, inputdimensions=widths), INVALID) for widths in ([1, 5], [5, 2], [4, 1])),
    (node("FeatureVectorizer", f([[1], [2]]), inputdimensions=[1]), CLEAR),
    (node("LinearClassifier", ROW, coefficients=[1.0] * 5, classlabels_strings=["a", "b"], outputs=2),
        one_score("=", "=", "'a'")),
    (node("LinearClassifier", f([[1], [2]]), **LINEAR, outputs=2), CLEAR),
    (node("SVMRegressor", *X, **SVM | {"rho": [-1.5]}), "7.5"),
    (node("SVMClassifier", *X, **SVC | {"rho": [0.0, -99.0, 0.0]}, outputs=2), "= ; . 111 ."),
    (node("SVMClassifier", *X, **SVC | {"vectors_per_class": [2, 0, 1]}, outputs=2), CLEAR),
    (node("SVMClassifier", *X, **PAIR, prob_a=[1.0], prob_b=[0.0], outputs=2), CLEAR),
    (node("TreeEnsemble", f([[0], [1]]), **FORKS, aggregate_function=0, post_transform=1), ". . . * * *"),
    (node("TreeEnsembleRegressor-3", *X, **LEAVES | TWICE, aggregate_function="AVERAGE"), "* . ."),
    *((node("TreeEnsembleRegressor-3", *X, **LEAVES, aggregate_function=name), CLEAR) for name in ("MIN", "MAX")),
]
# fmt: on
