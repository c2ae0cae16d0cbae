"""Linear models and support vector machines. The data is fixed, so that no label hangs on a near tie."""

from collections.abc import Iterator
from typing import Any

from workbench.kit import Draw, Sample, recipe

from .ml_scores import transform_samples

_ROWS = [[2, 0], [-1, 2], [-1, -2], [1, 1], [3, -2], [0, -1]]
_WEIGHTS = [1, 0.25, -0.5, 1, -0.75, -1.25]  # of three classes or targets
_INTERCEPTS = [0.125, 1.5, -0.25]
_NEAR_ONE_HALF: dict[str, Any] = {
    "coefficients": [weight / 32 for weight in _WEIGHTS],
    "intercepts": [0.5 + intercept / 32 for intercept in _INTERCEPTS],
}
_VECTORS = [2, 0.5, 1, -1, -1, 2, -1, -1.5]
_KERNELS = {"POLY": [0.5, 1, 3], "RBF": [0.25, 0, 0], "SIGMOID": [0.25, -0.5, 0]}


@recipe("LinearRegressor")
def linear_regressor(draw: Draw) -> Iterator[Sample]:
    yield Sample("one-target", draw(4, 3), coefficients=[0.5, -1, 2], intercepts=[0.25])
    yield Sample("three-targets", draw(4, 2), coefficients=_WEIGHTS, intercepts=_INTERCEPTS, targets=3)
    yield Sample("no-intercepts", draw(4, 2), coefficients=_WEIGHTS, targets=3)
    yield Sample("empty", draw(0, 2), coefficients=[1, 2], intercepts=[3])
    yield from transform_samples(
        lambda name, how: Sample(name, draw.of(_ROWS), post_transform=how, targets=3, **_NEAR_ONE_HALF)
    )
    yield Sample("logistic-of-one-target", draw(4, 2), coefficients=[0.5, -1], post_transform="LOGISTIC")


@recipe("LinearClassifier")
def linear_classifier(draw: Draw) -> Iterator[Sample]:
    plain = {"coefficients": _WEIGHTS, "intercepts": _INTERCEPTS, "classlabels_ints": [7, -1, 3]}

    def sample(name: str, **named: Any) -> Sample:
        return Sample(name, draw.of(_ROWS), **(plain | named))

    yield sample("three-classes")
    yield sample("string-labels", classlabels_ints=None, classlabels_strings=["dog", "猫", "cat"])
    yield sample("two-classes", coefficients=[-1, 0.75, 1, -0.75], intercepts=[0.875, -0.875], classlabels_ints=[4, 2])
    yield sample("no-intercepts", intercepts=None)
    yield sample("multinomial", multi_class=1, post_transform="SOFTMAX")
    yield Sample("empty", draw(0, 2), **plain)
    yield from transform_samples(lambda name, how: sample(name, post_transform=how, **_NEAR_ONE_HALF))
    yield sample("one-score", coefficients=[1, -0.75], intercepts=[-0.875], classlabels_ints=[4, 2])


@recipe("SVMRegressor")
def svm_regressor(draw: Draw) -> Iterator[Sample]:
    plain = {
        "support_vectors": _VECTORS,
        "n_supports": 4,
        "coefficients": [1, -0.5, 0.25, -0.75],
        "rho": [0],
        "kernel_params": [0, 0, 0],
    }

    def sample(name: str, **named: Any) -> Sample:
        return Sample(name, draw.of(_ROWS), **(plain | named))

    yield sample("linear-kernel")
    for kernel, params in _KERNELS.items():
        yield sample(f"{kernel.lower()}-kernel", kernel_type=kernel, kernel_params=params)
    yield sample("logistic", post_transform="LOGISTIC")
    yield Sample("empty", draw(0, 2), **plain)
    yield sample("rho-is-added", rho=[0.75])
    yield sample("no-support-vectors", support_vectors=None, n_supports=None, coefficients=[1, -0.5])
    yield sample("one-class", one_class=1)


@recipe("SVMClassifier")
def svm_classifier(draw: Draw) -> Iterator[Sample]:
    plain = {
        "support_vectors": _VECTORS,
        "vectors_per_class": [2, 1, 1],
        "coefficients": [0.75, 0.5, -1.25, -1, 0.5, 0.375, 0.625, -0.875],
        "rho": [0, 0, 0],
        "kernel_params": [0, 0, 0],
        "classlabels_ints": [7, -1, 3],
    }

    def sample(name: str, **named: Any) -> Sample:
        return Sample(name, draw.of(_ROWS), **(plain | named))

    binary = {"vectors_per_class": [2, 2], "coefficients": [1, 0.5, -1, -0.5], "rho": [0], "classlabels_ints": [4, 2]}
    platt = {**binary, "prob_a": [-0.5], "prob_b": [0.25]}
    yield sample("three-classes")
    yield sample("string-labels", classlabels_ints=None, classlabels_strings=["dog", "猫", "cat"])
    yield sample("two-classes", **binary)
    yield sample("probabilities", **platt)
    for kernel, params in _KERNELS.items():  # labels alone would hardly tell the kernels apart
        yield sample(f"{kernel.lower()}-kernel", kernel_type=kernel, kernel_params=params, **platt)
    yield sample("softmax", post_transform="SOFTMAX", **platt)
    yield sample("rho-is-added", rho=[-20, 0.125, 20])
    yield sample("three-probabilities", prob_a=[-0.5, -0.25, -0.75], prob_b=[0.25, 0, -0.5])
    linear: dict[str, Any] = {"support_vectors": None, "vectors_per_class": None, "coefficients": _WEIGHTS, "rho": [0]}
    yield sample("no-support-vectors", **linear)
