"""Ops that draw random numbers."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor, dtype_of, float32, recipe

#: Enough values for a judge to notice a mean that is off by a sixth of a standard deviation.
MANY = (48, 96)

_PARAMETERS: dict[str, dict[str, dict[str, Any]]] = {
    "Normal": {"mean": {"mean": 3.0}, "scale": {"scale": 4.0}, "mean-and-scale": {"mean": -2.0, "scale": 0.25}},
    "Uniform": {"low": {"low": -3.0}, "high": {"high": 5.0}, "negative-range": {"low": -6.0, "high": -2.0}},
}


def _parameters(draw: Draw) -> dict[str, dict[str, Any]]:
    return _PARAMETERS[draw.op.removeprefix("Random").removesuffix("Like")] | {"seed": {"seed": 7.0}}


@recipe("RandomNormal", "RandomUniform")
def random(draw: Draw) -> Iterator[Sample]:
    dtype = None if draw.dtype.name == "float32" else draw.dtype
    yield Sample("standard", shape=MANY, dtype=dtype)
    for name, attributes in _parameters(draw).items():
        yield Sample(name, shape=MANY, dtype=dtype, **attributes)
    yield Sample("rank-4", shape=[2, 1, 3, 2], dtype=dtype)
    yield Sample("scalar", shape=[], dtype=dtype)
    yield Sample("empty", shape=[0, 3], dtype=dtype)


@recipe("RandomNormalLike", "RandomUniformLike")
def random_like(draw: Draw) -> Iterator[Sample]:
    if not draw.dtype.is_float:
        yield Sample("shape-of-another-type", draw(2, 3), dtype=dtype_of("float32"))
        return
    yield Sample("standard", draw(*MANY))
    for name, attributes in _parameters(draw).items():
        yield Sample(name, draw(*MANY), **attributes)
    yield Sample("other-dtype", draw(*MANY), dtype=dtype_of("float64" if draw.dtype.bits == 32 else "float32"))
    yield Sample("scalar", draw())
    yield Sample("empty", draw(0, 3))


@recipe("Bernoulli")
def bernoulli(draw: Draw) -> Iterator[Sample]:
    def coins(*shape: int) -> Tensor:
        return draw.of(np.full(shape, 0.5))

    yield Sample("fair", coins(*MANY))
    # The op's function body gives 1 with probability 1 - p, but its text leaves no doubt.
    yield Sample("biased", draw(*MANY, low=0, high=1))
    yield Sample("biased-to-certainty", draw.of(draw.as_type("bool")(16, 16)))
    yield Sample("seed", coins(16, 32), seed=7.0)
    yield Sample("scalar", coins())
    yield Sample("empty", coins(0, 3))
    for dtype in draw.choices("T2")[1:]:
        yield Sample(f"to-{dtype}", coins(16, 16), dtype=dtype)


@recipe("Multinomial")
def multinomial(draw: Draw) -> Iterator[Sample]:
    logits = [[0, 1, 2, -1], [2, -2, 0, 0]]
    yield Sample("log-probabilities", draw.of(logits), sample_size=2000)
    yield Sample("one-draw", draw(3, 4))
    yield Sample("int64", draw.of(logits), sample_size=2000, dtype=dtype_of("int64"))
    yield Sample("seed", draw.of(logits), sample_size=2000, seed=7.0)
    yield Sample("large-logits", draw.of(np.add(logits, 1000)), sample_size=2000)
    yield Sample("impossible-class", draw.of([[-np.inf, 0, 0], [1, 1, -np.inf]]), sample_size=500)
    yield Sample("one-class", draw(2, 1), sample_size=3)
    yield Sample("empty", draw(0, 3), sample_size=2)


@recipe("Dropout")
def dropout(draw: Draw) -> Iterator[Sample]:
    inference = {"is_test": 1} if draw.version < 7 else {}
    yield Sample("inference", draw(3, 4), **inference)
    yield Sample("inference-ignores-ratio", draw(3, 4), ratio=0.75, **inference)
    yield Sample("scalar", draw(), **inference)
    yield Sample("empty", draw(0, 3), **inference)
    if draw.version >= 7:
        yield Sample("inference-mask", draw(3, 4)).outputs(2)
    if draw.dtype.bits < 16 or 7 <= draw.version < 12:
        return
    training = {} if draw.version < 7 else {"training_mode": np.True_}
    yield Sample("training", draw.positive(*MANY), ratio=0.75, **training).every_dtype()
    yield Sample("training-mask", draw(*MANY), ratio=0.25, **training).outputs(2)
    yield Sample("training-ratio-zero", draw(3, 4), ratio=0.0, **training).outputs(2)
    yield Sample("training-default-ratio", draw.positive(*MANY), **training)
    yield Sample("training-seed", draw.positive(*MANY), float32(0.5), np.True_, seed=7)
    yield Sample("training-mode-false", draw(3, 4), float32(0.5), np.False_).outputs(2)
    for ratio in map(draw.as_type, draw.choices("T1")[1:] if draw.version >= 12 else []):
        yield Sample(f"{ratio.dtype}-ratio", draw.positive(16, 32), ratio.of(0.75), np.True_)
