"""What the classifiers and regressors of ai.onnx.ml share."""

from collections.abc import Callable
from functools import partial

import numpy as np

from workbench.kit import Tensor

from .activations import sigmoid
from .gaussian import normal_quantile
from .softmax import softmax


def as_rows(x: Tensor) -> Tensor:
    """Examples by features, in float64. A vector is one example."""
    return np.atleast_2d(x).astype(np.float64)


def class_labels(numbers: list[int] | None, names: list[str] | None) -> Tensor:
    if bool(numbers) == bool(names):
        raise ValueError("exactly one of the attributes classlabels_* must be set")
    return np.array(names, object) if names else np.array(numbers, np.int64)


def both_classes(margin: Tensor) -> Tensor:
    """A binary model may have one column of scores, which speaks for its second class."""
    return np.hstack([-margin, margin])


def softmax_zero(scores: Tensor) -> Tensor:
    """A softmax over the scores that are not zero. The others stay zero."""
    return np.where(scores == 0, 0, softmax(np.where(scores == 0, -np.inf, scores), axis=-1))


def probit(scores: Tensor) -> Tensor:
    """The quantile function of the standard normal distribution."""
    quantiles = np.select([scores == 0, scores == 1], [-np.inf, np.inf], np.nan)
    inside = (scores > 0) & (scores < 1)
    quantiles[inside] = normal_quantile(scores[inside].astype(np.float64))
    return quantiles


#: In the order in which TreeEnsemble numbers them.
POST_TRANSFORMS: dict[str, Callable[[Tensor], Tensor]] = {
    "NONE": np.asarray,
    "SOFTMAX": partial(softmax, axis=-1),
    "LOGISTIC": sigmoid,
    "SOFTMAX_ZERO": softmax_zero,
    "PROBIT": probit,
}


def transformed(scores: Tensor, post_transform: str) -> Tensor:
    return POST_TRANSFORMS[post_transform](scores).astype(np.float32)
