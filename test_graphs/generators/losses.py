"""Classification losses."""

import numpy as np

from workbench.kit import Pick, Sample, generator

from .parts import index_type, moderate, whole


@generator("NegativeLogLikelihoodLoss", "SoftmaxCrossEntropyLoss")
def loss(pick: Pick) -> Sample:
    shape = pick.shape(2, low=1)
    classes, each = shape[1], (shape[0], *shape[2:])
    labels = whole(pick, *each, low=0, high=classes - 1)
    ignored = pick.option("ignore_index", None, pick.integer(0, classes - 1), -1, -100, classes)
    if ignored is not None:
        labels = np.where(whole(pick, *each, low=0, high=3), labels, ignored)
    reduction = pick.option("reduction", "none", "none", "sum", "mean")
    pick.assume(reduction in ("none", "sum") or np.any(labels != ignored))  # there is no mean of nothing
    scores = moderate(pick, *shape, limit=1000 if pick.dtype.bits > 16 else 4)
    weights = pick.maybe(pick(classes, low=0.25, high=2))
    sample = Sample("random", scores, index_type(pick).of(labels), weights, ignore_index=ignored, reduction=reduction)
    return sample.outputs(2 if pick.has("log_prob") and pick.chance(0.4) else 1)
