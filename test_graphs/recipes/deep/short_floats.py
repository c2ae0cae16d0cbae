"""Sums of 16-bit floats that are too long to be accumulated in 16 bits.

Each op is told where its terms go. All terms are equal in size, so a sum that is kept in float32 is exact in any order,
while a running float16 sum stops growing about halfway.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor, deep_recipe, int64

COUNT = 8192
TERM = 17 / 16

_sample = partial(Sample, "long-sum-of-short-floats")


def _terms(draw: Draw, *shape: int, value: float = TERM) -> Tensor:
    return draw.of(np.full(shape, value))


def _ones(draw: Draw, *shape: int) -> Tensor:
    return _terms(draw, *shape, value=1)


def _of_a_row(value: float = TERM, **named: Any) -> Callable[[Draw], Sample]:
    return lambda draw: _sample(_terms(draw, 1, COUNT, value=value), **named)


def _of_an_image(**named: Any) -> Callable[[Draw], Sample]:
    return lambda draw: _sample(_terms(draw, 1, 1, 64, COUNT // 64), **named)


def _of_a_product(**named: Any) -> Callable[[Draw], Sample]:
    return lambda draw: _sample(_terms(draw, 2, COUNT), _ones(draw, COUNT, 2), **named)


def _of_a_variance(*parameters: int, **named: Any) -> Callable[[Draw], Sample]:
    """The terms alternate in sign, so that their mean is zero. `parameters` are the lengths of the scale and bias."""

    def sample(draw: Draw) -> Sample:
        x = draw.of(np.resize([TERM, -TERM], (1, 1, COUNT)))
        return _sample(x, *(_ones(draw, length) for length in parameters), **named)

    return sample


_SUMS: dict[str, Callable[[Draw], Sample]] = {
    "Attention": lambda draw: _sample(
        _ones(draw, 1, 1, 1, 1), _ones(draw, 1, 1, COUNT, 1), _terms(draw, 1, 1, COUNT, 1)
    ),
    "AveragePool": _of_an_image(kernel_shape=[64, COUNT // 64]),
    "Conv": lambda draw: _sample(_terms(draw, 1, COUNT, 1, 1), _ones(draw, 2, COUNT, 1, 1)),
    "ConvTranspose": lambda draw: _sample(_terms(draw, 1, COUNT, 1, 1), _ones(draw, COUNT, 2, 1, 1)),
    "CumSum": _of_a_row(axis=int64(1)),
    "Einsum": _of_a_product(equation="ij,jk->ik"),
    "Gemm": _of_a_product(),
    "GlobalAveragePool": _of_an_image(),
    "GlobalLpPool": _of_an_image(),
    "GroupNormalization": _of_a_variance(1, 1, num_groups=1),
    "InstanceNormalization": _of_a_variance(1, 1),
    "LayerNormalization": _of_a_variance(COUNT),
    "LogSoftmax": _of_a_row(0),
    "LpNormalization": _of_a_row(TERM / 512, p=1),
    "LpPool": _of_an_image(kernel_shape=[64, COUNT // 64]),
    "MatMul": _of_a_product(),
    "NegativeLogLikelihoodLoss": lambda draw: _sample(_terms(draw, COUNT, 1), np.zeros(COUNT, np.int64)),
    "RMSNormalization": _of_a_variance(COUNT),
    "ReduceL1": _of_a_row(),
    "ReduceL2": _of_a_row(),
    "ReduceLogSum": _of_a_row(),
    "ReduceLogSumExp": _of_a_row(0),
    "ReduceMean": _of_a_row(),
    "ReduceSum": _of_a_row(),
    "ReduceSumSquare": _of_a_row(),
    "Softmax": _of_a_row(0),
    "SoftmaxCrossEntropyLoss": lambda draw: _sample(_terms(draw, 1, COUNT, value=0), int64([0])),
    "com.microsoft.FusedMatMul": _of_a_product(),
}


@deep_recipe(*_SUMS, dtypes=("float16", "bfloat16"))
def long_sum(draw: Draw) -> Iterator[Sample]:
    yield _SUMS[draw.op](draw)
