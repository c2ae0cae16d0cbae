"""Linear models and support vector machines. The standard says little of the latter, whose layout is libsvm's."""

from itertools import combinations

import numpy as np

from workbench.kit import ACCUMULATED, Tensor, anything, kernel, mismatch

from .activations import sigmoid
from .ml_scores import as_rows, both_classes, class_labels, transformed

#: libsvm finds probabilities by an iteration that it stops early, and runtimes do as it does.
_PROBABILITY_SLACK = 0.02


def linear(x: Tensor, coefficients: list[float], intercepts: list[float] | None) -> Tensor:
    rows = as_rows(x)
    return np.asarray(rows @ np.reshape(coefficients, (-1, rows.shape[1])).T + (intercepts or 0.0))


def _classified(scores: Tensor, labels: Tensor, post_transform: str) -> tuple[Tensor, Tensor]:
    if scores.shape[1] == 1 and len(labels) == 2:
        scores = both_classes(scores)
    if scores.shape[1] != len(labels):
        raise ValueError(f"the coefficients are for {scores.shape[1]} classes, not {len(labels)}")
    return labels[scores.argmax(axis=1)], transformed(scores, post_transform)


@kernel("LinearRegressor")
def linear_regressor(
    x: Tensor, *, coefficients: list[float], intercepts: list[float] | None, targets: int, post_transform: str
) -> Tensor:
    scores = linear(x, coefficients, intercepts)
    if scores.shape[1] != targets:
        raise ValueError(f"the coefficients are for {scores.shape[1]} targets, not {targets}")
    return transformed(scores, post_transform)


@kernel("LinearClassifier", exported=("post_transform=LOGISTIC",))
def linear_classifier(
    x: Tensor,
    *,
    coefficients: list[float],
    intercepts: list[float] | None,
    classlabels_ints: list[int] | None,
    classlabels_strings: list[str] | None,
    post_transform: str,
    multi_class: int = 0,
) -> tuple[Tensor, Tensor]:
    """`multi_class` tells how the model was trained. Either way the highest score wins."""
    labels, scores = class_labels(classlabels_ints, classlabels_strings), linear(x, coefficients, intercepts)
    return _classified(scores, labels, post_transform)


def similarities(x: Tensor, support_vectors: list[float], kernel_type: str, params: list[float] | None) -> Tensor:
    """The kernel function of each example with each support vector."""
    gamma, coef0, degree = params or (0, 0, 0)
    rows = as_rows(x)
    vectors = np.reshape(support_vectors, (-1, rows.shape[1]))
    products: Tensor = rows @ vectors.T
    match kernel_type:
        case "LINEAR":
            return products
        case "POLY":
            return (gamma * products + coef0) ** degree
        case "SIGMOID":
            return np.tanh(gamma * products + coef0)
        case "RBF":
            squared_distances = (rows**2).sum(axis=1)[:, None] - 2 * products + (vectors**2).sum(axis=1)
            return np.asarray(np.exp(-gamma * squared_distances))
    raise ValueError(f"{kernel_type} is not a kernel type")


@kernel("SVMRegressor", exported=("kernel_type=POLY", "kernel_type=SIGMOID"))
def svm_regressor(
    x: Tensor,
    *,
    coefficients: list[float],
    rho: list[float],
    n_supports: int,
    support_vectors: list[float],
    kernel_type: str,
    kernel_params: list[float] | None,
    one_class: int,
    post_transform: str,
) -> Tensor:
    """Without support vectors the coefficients weigh the features. Converters count on rho being added."""
    features = similarities(x, support_vectors, kernel_type, kernel_params) if n_supports else as_rows(x)
    scores = features @ np.array(coefficients)[:, None] + rho[0]
    return transformed(np.where(scores > 0, 1.0, -1.0) if one_class else scores, post_transform)


def judge_svm(
    actual: list[Tensor],
    expected: list[Tensor],
    x: Tensor,
    *,
    vectors_per_class: list[int] | None,
    prob_a: list[float] | None,
) -> str | None:
    """Raw scores of pairs go unjudged: the standard wants one per class, and does not say how to get it."""
    if problem := mismatch(actual[0], expected[0]):
        return f"labels: {problem}"
    if not any(vectors_per_class or ()):
        return mismatch(actual[1], expected[1], ACCUMULATED, [x])
    if prob_a and not np.allclose(actual[1], expected[1], rtol=0, atol=_PROBABILITY_SLACK):
        return f"a probability is off by {np.abs(actual[1] - expected[1]).max():.3f}"
    return None


@kernel(
    "SVMClassifier",
    judge=judge_svm,
    leeway=lambda node: (node.y, anything()),
    exported=("kernel_type=POLY", "kernel_type=SIGMOID"),
)
def svm_classifier(
    x: Tensor,
    *,
    coefficients: list[float],
    rho: list[float],
    vectors_per_class: list[int] | None,
    support_vectors: list[float],
    kernel_type: str,
    kernel_params: list[float] | None,
    prob_a: list[float] | None,
    prob_b: list[float] | None,
    classlabels_ints: list[int] | None,
    classlabels_strings: list[str] | None,
    post_transform: str,
) -> tuple[Tensor, Tensor]:
    """Every pair of classes has a decision and a vote. Without support vectors this is a linear classifier."""
    labels = class_labels(classlabels_ints, classlabels_strings)
    if not vectors_per_class or not any(vectors_per_class):
        return _classified(linear(x, coefficients, rho), labels, post_transform)
    pairs = np.array(list(combinations(range(len(labels)), 2)))
    weights = pair_weights(coefficients, vectors_per_class, pairs)
    decisions = similarities(x, support_vectors, kernel_type, kernel_params) @ weights.T + np.array(rho)
    winners = np.where(decisions > 0, *pairs.T)
    votes = (winners[..., None] == np.arange(len(labels))).sum(axis=1)
    if prob_a or prob_b:
        scores = coupled(sigmoid(-(decisions * np.array(prob_a) + np.array(prob_b))), pairs, len(labels))
    else:
        scores = both_classes(decisions) if len(pairs) == 1 else decisions
    return labels[votes.argmax(axis=1)], transformed(scores, post_transform)


def pair_weights(coefficients: list[float], vectors_per_class: list[int], pairs: Tensor) -> Tensor:
    """Pairs by support vectors. A vector has a coefficient against each class but its own."""
    owner = np.repeat(np.arange(len(vectors_per_class)), vectors_per_class)
    against = np.reshape(coefficients, (len(vectors_per_class) - 1, len(owner)))
    return np.array([against[j - 1] * (owner == i) + against[i] * (owner == j) for i, j in pairs])


def coupled(first_wins: Tensor, pairs: Tensor, classes: int) -> Tensor:
    """Class probabilities p from those of pairs, r: the p of sum 1 with the least sum of (r_ji p_i - r_ij p_j)²."""
    first, second = np.eye(classes)[pairs.T]
    residuals = (1 - first_wins[..., None]) * first - first_wins[..., None] * second
    system = np.ones((len(first_wins), classes + 1, classes + 1))  # the last row and column hold the sum to 1
    system[:, :-1, :-1] = residuals.swapaxes(1, 2) @ residuals
    system[:, -1, -1] = 0
    return np.linalg.solve(system, np.eye(classes + 1)[None, :, -1:])[:, :-1, 0]
