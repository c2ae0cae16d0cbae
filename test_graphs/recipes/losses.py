"""Classification losses."""

from collections.abc import Iterator

import numpy as np
from numpy import inf

from workbench.kit import Draw, Sample, Tensor, int32, int64, recipe

LABELS = [2, 0, 1, 2]


@recipe("NegativeLogLikelihoodLoss", "SoftmaxCrossEntropyLoss")
def loss(draw: Draw) -> Iterator[Sample]:
    def scores(*shape: int) -> Tensor:
        return draw(*shape, low=-3, high=-0.25)

    labels, weights = int64(LABELS), draw.of([0.5, 1.25, 3])
    pixels = int64([[[0, 2], [1, 1]], [[2, 2], [1, 0]]])
    yield Sample("mean", scores(4, 3), labels)
    yield Sample("sum", scores(4, 3), labels, reduction="sum")
    yield Sample("no-reduction", scores(4, 3), labels, reduction="none")
    yield Sample("mean-divides-by-weights", scores(4, 3), labels, weights)
    yield Sample("classes-on-axis-1", scores(2, 3, 2, 2), pixels)
    yield Sample("weights-per-pixel-no-reduction", scores(2, 3, 2, 2), pixels, weights, reduction="none")
    yield Sample("ignore-index", scores(4, 3), labels, ignore_index=2, reduction="none")
    yield Sample("ignore-index-zero", scores(4, 3), labels, ignore_index=0, reduction="sum")
    yield Sample("ignore-index-out-of-range", scores(4, 3), int64([1, 7, 0, 2]), ignore_index=7, reduction="sum")
    padded = int64([1, -100, 0, 2])
    yield Sample("weighted-negative-ignore-index", scores(4, 3), padded, weights, ignore_index=-100, reduction="sum")
    yield Sample("int32-labels", scores(4, 3), int32(LABELS))
    yield Sample("other-classes-at-minus-infinity", draw.of([[-inf, -1, -2], [-0.5, -inf, -1]]), int64([1, 0]))
    yield Sample("weighted-mean-skips-ignored", scores(4, 3), labels, weights, ignore_index=1)
    yield Sample("weighted-mean-skips-out-of-range", scores(4, 3), int64([1, 7, 0, 2]), weights, ignore_index=7)
    yield Sample("mean-skips-ignored", scores(4, 3), labels, ignore_index=2)
    yield Sample("empty", scores(0, 3), np.zeros(0, np.int64), reduction="sum")


@recipe("SoftmaxCrossEntropyLoss")
def softmax_cross_entropy_loss(draw: Draw) -> Iterator[Sample]:
    yield Sample("log-probabilities", draw(2, 3, 2), int64([[0, 2], [1, 1]])).outputs(2)
    yield Sample("large-logits", draw.of([[1000, 1001, 1002], [-1000, -1001, -1003]]), int64([0, 2]))
