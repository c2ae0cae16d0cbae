"""Functions of single elements, on long vectors and on values of every size."""

from collections.abc import Iterator

import numpy as np
from numpy import inf, nan

from workbench.kit import Draw, Sample, Tensor, deep_recipe

from .families import INTEGERS, LONG, VECTORIZED, WIDE, large_integers, repeated

#: The range in which each function is defined and well conditioned.
_RANGES: dict[str, tuple[float, float]] = {
    **dict.fromkeys(["Abs", "Neg", "Sign", "Ceil", "Floor", "Round", "Relu", "Shrink", "ThresholdedRelu"], (-20, 20)),
    **dict.fromkeys(["Celu", "Elu", "Selu", "LeakyRelu", "HardSigmoid", "HardSwish", "Softsign"], (-20, 20)),
    **dict.fromkeys(["Gelu", "Mish", "Swish", "Sigmoid", "Softplus", "Tanh", "Erf", "Atan", "Asinh"], (-20, 20)),
    **dict.fromkeys(["Sin", "Cos", "Exp", "Sinh", "Cosh"], (-10, 10)),
    **dict.fromkeys(["Sqrt", "Log", "Reciprocal"], (0.0625, 100)),
    **dict.fromkeys(["Asin", "Acos", "Atanh"], (-0.9375, 0.9375)),
    "Acosh": (1.0625, 100),
    "Tan": (-1.5, 1.5),
}

#: The functions whose float32 formula stays finite and accurate however large the argument is.
_ANY_SIZE = (
    *("Abs", "Neg", "Sign", "Ceil", "Floor", "Relu", "LeakyRelu", "ThresholdedRelu", "Shrink", "Elu", "Selu", "Celu"),
    *("HardSigmoid", "HardSwish", "Softsign", "Sigmoid", "Tanh", "Erf", "Gelu", "Mish", "Swish", "Atan", "Asinh"),
    *("Sqrt", "Log", "Reciprocal", "Acosh"),
)


@deep_recipe(*_RANGES, "Not", "BitwiseNot", dtypes=VECTORIZED)
def wide(draw: Draw) -> Iterator[Sample]:
    low, high = _RANGES.get(draw.op, (-100, 100))
    if draw.dtype.name == "float16":  # further out, a formula that rounds each step to float16 overflows or cancels
        low, high = max(low, -3), min(high, 3)
    if draw.op != "Erf" or draw.dtype.is_float:
        yield Sample("wide", draw(3, WIDE, low=low, high=high))


@deep_recipe(*_RANGES)
def sweep(draw: Draw) -> Iterator[Sample]:
    """An approximation is pieced together from intervals, and a fine sweep visits each."""
    yield Sample("long-sweep", draw.of(np.linspace(*_RANGES[draw.op], 4 * LONG)))
    yield Sample("wide-channels", draw(2, 19, 3, 5, low=_RANGES[draw.op][0], high=_RANGES[draw.op][1]))


def _both_signs(draw: Draw, sizes: list[float]) -> Tensor:
    return repeated(draw, sizes if _RANGES[draw.op][0] > 0 else [*sizes, *np.negative(sizes)])


@deep_recipe(*_ANY_SIZE, dtypes=("float32", "float64"))
def magnitudes(draw: Draw) -> Iterator[Sample]:
    yield Sample("past-the-range-of-exp", _both_signs(draw, [44.5, 87.5, 89, 104, 710, 5000]))
    yield Sample("huge", _both_signs(draw, [2.0**31, 1e12, 1e20, 1e30, 1e37]))
    if draw.op not in ("Selu", "HardSwish", "Gelu", "Reciprocal"):  # whose products or results leave the range
        yield Sample("largest-finite", _both_signs(draw, [draw.dtype.max, draw.dtype.max / 2]))
    if draw.op in ("Sign", "Ceil", "Floor", "Sqrt", "Log", "Reciprocal"):
        yield Sample("tiny", _both_signs(draw, [1e-8, 1e-20, 1e-37]))


@deep_recipe("Exp", "Sinh", "Cosh")
def near_overflow(draw: Draw) -> Iterator[Sample]:
    yield Sample("just-below-overflow", _both_signs(draw, [85, 87, 88, 88.5]))
    if draw.op != "Exp":  # half of the exponential still fits
        yield Sample("exp-overflows", _both_signs(draw, [88.875, 89, 89.25]))


@deep_recipe("Asin", "Acos", "Atanh", "Acosh", "Log")
def near_one(draw: Draw) -> Iterator[Sample]:
    """A series around zero converges slowly here, and an epsilon shows."""
    gaps = 2.0 ** -np.arange(5, 11)
    yield Sample("near-one", _both_signs(draw, list(1 + gaps if draw.op == "Acosh" else 1 - gaps)))


@deep_recipe("Sin", "Cos")
def far_from_zero(draw: Draw) -> Iterator[Sample]:
    yield Sample("thousands-of-periods", _both_signs(draw, [5000, 12345, 40000, 100000]))


@deep_recipe("Elu", "Selu", "LeakyRelu", "Softplus", "Softsign", "Gelu", "Mish", "Swish", "HardSwish")
def not_finite(draw: Draw) -> Iterator[Sample]:
    """In these formulas NaN reaches the result by arithmetic, whichever way a comparison with it falls."""
    yield Sample("nan-stays-nan", repeated(draw, [nan, 1, -1]))
    if draw.op != "Softsign":
        yield Sample("plus-infinity", repeated(draw, [inf, 1, -1]))
    if draw.op in ("Elu", "Selu", "LeakyRelu", "Softplus"):
        yield Sample("minus-infinity", repeated(draw, [-inf, 1, -1]))


@deep_recipe("Celu", "HardSigmoid", "ThresholdedRelu", "Shrink", "Sign", "Relu")
def infinite(draw: Draw) -> Iterator[Sample]:
    """Adding up the branches, each times a mask, leaves NaN behind."""
    yield Sample("wide-infinity", repeated(draw, [inf, -inf, 2]))


@deep_recipe(
    *("Sigmoid", "Tanh", "Erf", "Exp", "Log", "Sqrt", "Reciprocal", "Abs", "IsNaN", "IsInf", "Ceil", "Floor", "Round"),
    *("Sin", "Cos", "Tan", "Asin", "Acos", "Atan", "Sinh", "Cosh", "Asinh", "Acosh", "Atanh"),
)
def not_finite_in_vectors(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide-nan-and-infinity", repeated(draw, [nan, inf, -inf, 1, 2]))


@deep_recipe("Round", dtypes=("float32", "float16", "float64"))
def halves(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide-halves", draw.of(np.arange(WIDE) - 33.5))
    whole = 1 / np.finfo(draw.dtype.numpy).eps  # from here on, adding a half rounds
    yield Sample("wide-last-bit", _both_signs(draw, [0.5 - 0.25 / whole, whole - 0.5, whole + 1, 2 * whole - 1]))


@deep_recipe("Ceil", "Floor", "Round", "Abs", "Neg", "Relu", dtypes=("float64",))
def double_precision(draw: Draw) -> Iterator[Sample]:
    yield Sample("digits-past-float32", _both_signs(draw, [1 + 2.0**-40, 2.5 + 2.0**-40, 2.0**30 + 0.75]))


@deep_recipe("Sin", "Cos", "Tan", "Exp", "Sinh", "Cosh", "Asin", "Acos", "Atanh", dtypes=("float64",))
def steep(draw: Draw) -> Iterator[Sample]:
    """Elsewhere, a float32 result would pass for a float64 one."""
    near_one = draw.op in ("Asin", "Acos", "Atanh")
    yield Sample("digits-past-float32", _both_signs(draw, [1 - 2.0**-26] if near_one else [80 + 3.5e-6, 500 + 1.5e-5]))


@deep_recipe("Erf", dtypes=("float64",))
def erf_near_zero(draw: Draw) -> Iterator[Sample]:
    """The polynomial that vector loops use for float32 is furthest off here. Some take it only for an image."""
    yield Sample("image-near-zero", draw(1, 2, 4, 8, low=-0.125, high=0.125))


@deep_recipe("Celu")
def celu(draw: Draw) -> Iterator[Sample]:
    yield Sample("alpha-below-zero", draw(WIDE), alpha=-1.5)


@deep_recipe("Gelu")
def gelu(draw: Draw) -> Iterator[Sample]:
    yield Sample("approximate-tanh-sweep", draw.of(np.linspace(-20, 20, LONG)), approximate="tanh")
    yield Sample("approximate-tanh-large", _both_signs(draw, [11, 50, 1000, 1e10]), approximate="tanh")


@deep_recipe("Elu", "LeakyRelu", "Selu", "HardSigmoid", "ThresholdedRelu")
def unusual_alpha(draw: Draw) -> Iterator[Sample]:
    """A shortcut by max or min holds only for some alphas, and zero is easily taken for "not set"."""
    yield Sample("alpha-of-zero", draw(WIDE), alpha=0.0)
    yield Sample("alpha-below-zero", draw(WIDE), alpha=-1.5)


@deep_recipe("HardSigmoid", "Selu", "Shrink", "Swish")
def other_settings(draw: Draw) -> Iterator[Sample]:
    name = {"HardSigmoid": "beta", "Selu": "gamma", "Shrink": "lambd", "Swish": "alpha"}[draw.op]
    yield Sample(f"{name}-of-zero", draw(WIDE), **{name: 0.0})
    name = "bias" if draw.op == "Shrink" else name
    yield Sample(f"{name}-below-zero", draw(WIDE), **{name: -0.25})


@deep_recipe("Abs", "Neg", "Sign", "Relu", dtypes=INTEGERS)
def integers(draw: Draw) -> Iterator[Sample]:
    for name, large in large_integers(draw):
        yield Sample(name, repeated(draw, [large, -large, 2 * large - 3, 2 * large - 2, 0]))


@deep_recipe("Clip", dtypes=VECTORIZED)
def clip(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide", draw(3, WIDE, low=-9, high=9), min=2, max=6)
    if draw.dtype.name in INTEGERS:
        for name, large in large_integers(draw):
            x = repeated(draw, [large, -large, large + 4, 2 * large - 3, 2 * large + 1, 7])
            yield Sample(name, x, min=-100, max=100)
            yield Sample(f"bounds-{name}", x, min=-large + 2, max=large + 2)
    if draw.dtype.name == "float32":
        yield Sample("equal-bounds", draw(WIDE), min=0.5, max=0.5)
        yield Sample("zero-to-six", draw(WIDE, low=-9, high=9), min=0, max=6)
        yield Sample("max-of-zero", draw(WIDE), max=0)
        yield Sample("infinite-bounds", draw(WIDE), min=-inf, max=inf)
        yield Sample("blank-max", draw(WIDE), draw.of(0.5), None)
        yield Sample("blank-bounds", draw(WIDE), None, None)
