"""Classification losses."""

from collections.abc import Iterator

import numpy as np

from workbench.kit import Node, Reading, Tensor, ambiguity, either, kernel, widen, widened

from .softmax import log_softmax


@kernel("NegativeLogLikelihoodLoss", since=12, indices={"target": lambda node: node.length(1)})
@widened
def negative_log_likelihood_loss(
    x: Tensor, target: Tensor, weight: Tensor | None, *, ignore_index: int | None, reduction: str
) -> Tensor:
    """The mean divides by the weights of the targets that are not ignored."""
    counts = target != ignore_index
    classes = np.where(counts, target, 0)
    if np.any((classes < 0) | (classes >= x.shape[1])):
        raise ValueError(f"a target is outside [0, {x.shape[1]}) and is not ignore_index")
    weights = np.where(counts, 1.0 if weight is None else weight[classes], 0)
    loss = np.where(counts, -np.take_along_axis(x, classes[:, None], 1)[:, 0] * weights, 0)
    match reduction:
        case "none":
            return loss
        case "sum":
            return loss.sum()
        case "mean":
            return loss.sum() / weights.sum()
    raise ValueError(f'the reduction "{reduction}" is not none, sum or mean')


@kernel("SoftmaxCrossEntropyLoss", since=12, indices={"labels": lambda node: node.length(1)})
@widened
def softmax_cross_entropy_loss(
    scores: Tensor, labels: Tensor, weights: Tensor | None, *, ignore_index: int | None, reduction: str
) -> tuple[Tensor, Tensor]:
    log_prob = log_softmax(scores, axis=1)
    loss = negative_log_likelihood_loss(log_prob, labels, weights, ignore_index=ignore_index, reduction=reduction)
    return loss, log_prob


@ambiguity(
    "SoftmaxCrossEntropyLoss",
    reason="The formula for the mean counts the ignored labels, and the standard's own examples do not.",
)
def mean_with_ignored_labels(node: Node) -> Iterator[Reading]:
    labels, weights = node["labels"], node["weights"]
    if node["reduction"] != "mean" or not np.any(labels == node["ignore_index"]):
        return
    if weights is None or 0 <= node["ignore_index"] < len(weights):  # otherwise the formula has no weight for them
        total = node.changed(widen(node.x), reduction="sum")[0]
        yield either((total / (labels.size if weights is None else widen(weights)[labels].sum())).astype(node.y.dtype))


@ambiguity("NegativeLogLikelihoodLoss", reason="The standard does not say what the mean of no losses is.")
def mean_of_no_losses(node: Node) -> Iterator[Reading]:
    if node["reduction"] == "mean" and np.all(node["target"] == node["ignore_index"]):
        yield either(np.zeros_like(node.y))
