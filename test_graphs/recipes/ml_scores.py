"""What the recipes for classifiers and regressors share."""

from collections.abc import Callable, Iterator

from workbench.kit import Sample


def transform_samples(sample: Callable[[str, str], Sample]) -> Iterator[Sample]:
    """`sample(name, post_transform)` has scores from 0.35 to 0.65.

    The standard states no precision for PROBIT, and its common approximations are good only that near to the median.
    """
    yield sample("softmax", "SOFTMAX")
    yield sample("logistic", "LOGISTIC")
    yield sample("probit", "PROBIT")
    yield sample("softmax-zero", "SOFTMAX_ZERO")
