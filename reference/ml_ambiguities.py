"""What the standard leaves open about the ops of ai.onnx.ml, which it describes in few words."""

from collections.abc import Iterator

import numpy as np

from workbench.kit import ANY_RESULT, INVALID, Node, Reading, ambiguity, anything

from .ml_scores import class_labels

_SVMS = ("SVMClassifier", "SVMRegressor")
_TREES = ("TreeEnsemble", "TreeEnsembleClassifier", "TreeEnsembleRegressor")


def _classes(node: Node) -> int:
    return len(node["classlabels_int64s"] or node["classlabels_ints"] or node["classlabels_strings"])


@ambiguity("ArrayFeatureExtractor", reason="The standard gives no rank for the result of a vector.")
def features_of_a_vector(node: Node) -> Iterator[Reading]:
    if node.x.ndim == 1:
        yield node.y[0]


@ambiguity("CastMap", reason="The standard does not say how to print floats.")
def printed_floats(node: Node) -> Iterator[Reading]:
    if node["cast_to"] == "TO_STRING" and not all(isinstance(value, str) for value in node.x.values()):
        yield anything()


@ambiguity("FeatureVectorizer", reason="The standard does not provide for an input of another width than stated.")
def other_widths(node: Node) -> Iterator[Reading]:
    if node["inputdimensions"] and [np.atleast_2d(x).shape[1] for x in node.inputs] != list(node["inputdimensions"]):
        yield INVALID


@ambiguity(
    "LinearClassifier",
    "LinearRegressor",
    *_SVMS,
    *_TREES,
    reason="The standard names SOFTMAX_ZERO and does not define it.",
)
def softmax_zero(node: Node) -> Iterator[Reading]:
    if node["post_transform"] in ("SOFTMAX_ZERO", 3):
        yield *node.outputs[:-1], anything()


@ambiguity(
    "LinearClassifier",
    "TreeEnsembleClassifier",
    reason="The standard does not say how one score of a binary model becomes a label, and a score for each class.",
)
def one_score_for_two_classes(node: Node) -> Iterator[Reading]:
    """Converters write a binary forest in two ways, whose meaning is beyond doubt: as a probability, or for LOGISTIC.

    For any other, the score may be a margin or a probability, or count for the first class, and may be given alone.
    """
    is_linear = node.op == "LinearClassifier"
    scores = len(node["coefficients"]) // node.x.shape[-1] if is_linear else len(set(node["class_ids"]))
    if scores != 1 or _classes(node) != 2 or not (is_linear or _is_unusual_forest(node)):
        return
    labels = class_labels(node["classlabels_int64s"] or node["classlabels_ints"], node["classlabels_strings"])
    score = node.changed(post_transform="NONE")[1][:, 1:]
    for is_second in (score > 0, score > 0.5, score < 0):
        for table in (anything(), anything(elsewhere=score)):
            yield labels[is_second.ravel().astype(np.intp)], table


def _is_unusual_forest(node: Node) -> bool:
    weights = node["class_weights"] or node["class_weights_as_tensor"]
    is_probability = node["post_transform"] == "NONE" and min(weights) >= 0
    return any(node["class_ids"]) or not (is_probability or node["post_transform"] == "LOGISTIC")


@ambiguity(
    *_SVMS, reason="The standard does not say whether rho is added, as converters expect, or subtracted, as in libsvm."
)
def sign_of_rho(node: Node) -> Iterator[Reading]:
    if any(node["rho"]):
        yield node.changed(rho=[-rho for rho in node["rho"]])


@ambiguity(*_SVMS, reason="The standard does not say what the coefficients weigh when there are no support vectors.")
def no_support_vectors(node: Node) -> Iterator[Reading]:
    if not (node["n_supports"] or any(node["vectors_per_class"] or ())):
        yield ANY_RESULT


@ambiguity("SVMClassifier", reason="The standard does not say how the probabilities of pairs become those of classes.")
def probabilities_of_pairs(node: Node) -> Iterator[Reading]:
    if node["prob_a"] and _classes(node) > 2:
        yield node.y, anything()


@ambiguity("SVMRegressor", reason="The standard does not say that a one-class score becomes a sign.")
def one_class(node: Node) -> Iterator[Reading]:
    if node["one_class"]:
        yield node.changed(one_class=0)


@ambiguity(
    "TreeEnsemble",
    "TreeEnsembleRegressor",
    reason="The standard does not say whether an average counts the trees that vote for another target.",
)
def average_of_some_trees(node: Node) -> Iterator[Reading]:
    if node["aggregate_function"] not in ("AVERAGE", 0) or node.y.shape[-1] == 1:
        return
    if node.op == "TreeEnsemble":
        [shares] = node.changed(leaf_weights=np.ones(len(node["leaf_targetids"])), post_transform=0)
    else:
        votes = np.ones(len(node["target_ids"]))
        [shares] = node.changed(target_weights_as_tensor=votes, base_values_as_tensor=[0], post_transform="NONE")
    is_open = (shares > 0) & (shares != 1)
    if node["post_transform"] in ("SOFTMAX", 1):
        is_open |= is_open.any(axis=1, keepdims=True)
    yield anything(where=is_open)
