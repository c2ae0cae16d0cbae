"""Linear models and support vector machines, whose layout is libsvm's."""

import math
from itertools import combinations
from typing import Any

import numpy as np

from workbench.kit import Rewriter, Tensor, Wire, require, rewrite

from .layout import cast, fixed, picked, sliced, transposed, with_axes
from .ml_features import as_floats, as_rows


def transformed(g: Rewriter, scores: Wire, post_transform: str) -> Wire:
    require(post_transform != "PROBIT")
    if post_transform == "SOFTMAX_ZERO":
        is_zero = g.Equal(scores, 0)
        return g.Where(is_zero, 0, g.Softmax(g.Where(is_zero, -math.inf, scores), axis=1))
    return {"NONE": scores, "LOGISTIC": g.Sigmoid(scores), "SOFTMAX": g.Softmax(scores, axis=1)}[post_transform]


def label_of(g: Rewriter, scores: Wire, labels: list[int] | list[str]) -> Wire:
    """The first of those with the highest score."""
    best = g.ArgMax(scores, axis=1, keepdims=0)
    if labels == list(range(len(labels))):
        return best
    return g.Gather(np.array(labels, object if isinstance(labels[0], str) else np.int64), best)


def both_classes(g: Rewriter, margin: Wire) -> Wire:
    """A binary model may have one column of scores, which speaks for its second class."""
    return g.Concat(-margin, margin, axis=1)


def _linear(g: Rewriter, x: Wire, coefficients: Any, intercepts: list[float] | None) -> Wire:
    rows = as_rows(g, as_floats(g, x))
    y = rows @ g.const(np.reshape(coefficients, (-1, fixed(rows.shape[1]))).T, rows.dtype)
    return y + intercepts if intercepts else y


@rewrite("LinearRegressor")
def product_and_intercepts(
    g: Rewriter,
    x: Wire,
    *,
    coefficients: list[float],
    intercepts: list[float] | None,
    targets: int,
    post_transform: str,
) -> Wire:
    """MatMul with the coefficients, plus the intercepts."""
    return transformed(g, _linear(g, x, coefficients, intercepts), post_transform)


@rewrite("LinearClassifier")
def highest_linear_score(
    g: Rewriter,
    x: Wire,
    *,
    coefficients: list[float],
    intercepts: list[float] | None,
    post_transform: str,
    **others: Any,
) -> list[Wire]:
    """MatMul with the coefficients, plus the intercepts, and the label at their ArgMax."""
    labels, scores = (
        others.get("classlabels_ints") or others["classlabels_strings"],
        _linear(g, x, coefficients, intercepts),
    )
    scores = both_classes(g, scores) if (scores.shape[1], len(labels)) == (1, 2) else scores
    return [label_of(g, scores, labels), transformed(g, scores, post_transform)]


def _similarities(g: Rewriter, x: Wire, machine: dict[str, Any]) -> Wire:
    """The kernel function of each example with each support vector."""
    (gamma, coef0, degree), kind = machine.get("kernel_params") or (0, 0, 0), machine["kernel_type"]
    if kind == "RBF":  # by differences, since expanding the square would cancel
        rows = as_rows(g, as_floats(g, x))
        vectors = np.reshape(machine["support_vectors"], (-1, fixed(rows.shape[1])))
        offsets = g.Unsqueeze(rows, axes=[1]) - g.const(vectors, rows.dtype)
        return g.Exp(g.ReduceSum(offsets * offsets, axes=[2], keepdims=0) * -gamma)
    products = _linear(g, x, machine["support_vectors"], None)
    line = products * gamma + coef0
    return {"LINEAR": products, "POLY": g.Pow(line, g.const(degree, line.dtype)), "SIGMOID": g.Tanh(line)}[kind]


@rewrite("SVMRegressor")
def weighted_similarities(g: Rewriter, x: Wire, *, n_supports: int, one_class: int, **machine: Any) -> Wire:
    """The kernel function with each support vector, times the coefficients, plus rho."""
    features = _similarities(g, x, machine) if n_supports else x
    scores = _linear(g, features, machine["coefficients"], machine["rho"][:1])
    scores = g.Cast(g.Greater(scores, 0), to=scores.dtype) * 2 - 1 if one_class else scores
    return transformed(g, scores, machine["post_transform"])


def _coupled(g: Rewriter, first_wins: Wire, first: Tensor, second: Tensor) -> Wire:
    """Class probabilities p from those of pairs, r: the p of sum 1 with the least sum of (r_ji p_i - r_ij p_j)^2.

    With that sum as p'Qp, p is a multiple of the z in (Q + 1) z = 1, which elimination finds without pivoting.
    """
    classes, dtype = first.shape[1], first_wins.dtype
    residuals = g.const(first, dtype) - with_axes(g, first_wins, after=1) * g.const(first + second, dtype)
    wider = g.const(np.eye(classes, classes + 1), dtype)
    system = transposed(g, residuals) @ (residuals @ wider) + 1
    for at in range(classes):
        row = sliced(g, system, 1, at, at + 1)
        factors = sliced(g, system, 2, at, at + 1) - g.const(np.eye(classes)[:, at, None], dtype)
        system = system - factors * (row / sliced(g, row, 2, at, at + 1))
    z = picked(g, system, 2, classes)
    return z / g.ReduceSum(z, axes=[1])


@rewrite("SVMClassifier")
def votes_of_the_pairs(g: Rewriter, x: Wire, *, vectors_per_class: list[int] | None, **machine: Any) -> list[Wire]:
    """One MatMul gives the decision of each pair of classes, and another counts their votes."""
    if not vectors_per_class or not any(vectors_per_class):
        return highest_linear_score(g, x, intercepts=machine["rho"], **machine)
    labels = machine.get("classlabels_ints") or machine["classlabels_strings"]
    pairs, owner = list(combinations(range(len(labels)), 2)), np.repeat(np.arange(len(labels)), vectors_per_class)
    against = np.reshape(machine["coefficients"], (len(labels) - 1, len(owner)))
    weights = [against[j - 1] * (owner == i) + against[i] * (owner == j) for i, j in pairs]
    decisions = _linear(g, _similarities(g, x, machine), weights, machine["rho"])
    first, second = np.eye(len(labels))[np.array(pairs).T]
    votes = _linear(g, cast(g, g.Greater(decisions, 0), "float32"), (first - second).T, second.sum(axis=0).tolist())
    if machine.get("prob_a"):
        scores = _coupled(g, g.Sigmoid(-(decisions * machine["prob_a"] + machine["prob_b"])), first, second)
    else:
        scores = both_classes(g, decisions) if len(pairs) == 1 else decisions
    return [label_of(g, votes, labels), transformed(g, scores, machine["post_transform"])]
