"""Functions of one tensor, element by element."""

from collections.abc import Iterator

from numpy import inf, nan

from workbench.kit import Draw, Sample, recipe


def unary_samples(draw: Draw, low: float | None = None, high: float | None = None) -> Iterator[Sample]:
    """An odd number of elements leaves a remainder for any vectorised loop."""
    yield Sample("matrix", draw(3, 7, low=low, high=high))
    yield Sample("scalar", draw(low=low, high=high))
    yield Sample("empty", draw(0, 3))


def non_finite(draw: Draw) -> Sample:
    return Sample("nan-and-infinity", draw.of([nan, inf, -inf, 1]))


@recipe("Abs", "Neg")
def abs_and_neg(draw: Draw) -> Iterator[Sample]:
    yield from unary_samples(draw)
    if draw.dtype.is_float:
        yield non_finite(draw)
    elif draw.dtype.bits == 64:
        yield Sample("above-2pow53", draw.of([2**53 + 1, draw.dtype.max, draw.dtype.min + 1]))


@recipe("Sign")
def sign(draw: Draw) -> Iterator[Sample]:
    yield from unary_samples(draw)
    yield Sample("zero-and-extremes", draw.of([0, draw.dtype.min, draw.dtype.max])).every_dtype()
    if draw.dtype.is_float:
        yield Sample("nan", draw.of([nan, 1]))


@recipe("Ceil", "Floor", "Round")
def rounding(draw: Draw) -> Iterator[Sample]:
    yield from unary_samples(draw, -5, 5)
    yield Sample("halves-and-wholes", draw.of([-2.5, -2, -1.5, -0.5, 0, 0.5, 1.5, 2, 2.5]))
    if draw.dtype.bits > 16:  # adding a half rounds the first two up, and the others overflow a cast to an integer
        yield Sample("last-bit-and-huge", draw.of([0.5 - 2**-25, 2**23 + 1, 1e30, -1e30]))
    if draw.version >= 11:
        yield non_finite(draw)


#: For each function: the range of its ordinary inputs, then a name and the inputs that trip up a naive formula.
_FUNCTIONS: dict[str, tuple[float, float, str, list[float]]] = {
    "Sqrt": (0.125, 9, "zero-and-negative", [0, -1, 4]),
    "Reciprocal": (0.25, 4, "zero-and-negative", [0, -0.0, -4, -0.125]),
    "Exp": (-3, 3, "large", [-1000, -30, 30, 80, 1000]),
    "Log": (0.125, 9, "zero-and-negative", [0, -1, 1]),
    "Sin": (-4, 4, "many-periods", [-1000, -20, 50, 300]),
    "Cos": (-4, 4, "many-periods", [-1000, -20, 50, 300]),
    "Tan": (-1.25, 1.25, "many-periods", [-100, -4, 2, 10]),
    "Asin": (-0.875, 0.875, "ends-and-beyond", [-1, 1, -1.5, 2]),
    "Acos": (-0.875, 0.875, "ends-and-beyond", [-1, 1, -1.5, 2]),
    "Atan": (-4, 4, "large", [-10000, -50, 50, 10000]),
    "Sinh": (-3, 3, "large", [-1000, -80, 80, 1000]),
    "Cosh": (-3, 3, "large", [-1000, -80, 80, 1000]),
    "Tanh": (-3, 3, "large", [-1000, -100, -10, 10, 100, 1000]),
    "Asinh": (-4, 4, "large", [-10000, -50, 50, 10000]),
    "Acosh": (1.125, 9, "ends-and-beyond", [1, 0.5, -2, 10000]),
    "Atanh": (-0.875, 0.875, "ends-and-beyond", [-1, 1, -1.5, 2]),
}


@recipe(*_FUNCTIONS)
def function(draw: Draw) -> Iterator[Sample]:
    low, high, name, values = _FUNCTIONS[draw.op]
    yield from unary_samples(draw, low, high)
    yield Sample(name, draw.of(values))
    yield non_finite(draw)


@recipe("Expm1", "Log1p")
def precise_near_zero(draw: Draw) -> Iterator[Sample]:
    yield from unary_samples(draw, -0.875, 3)
    tiny = 2**-13 if draw.dtype.bits == 16 else 2**-60  # lost when added to 1
    yield Sample("tiny", draw.of([tiny, -tiny, 3 * tiny])).every_dtype()
    yield Sample("signed-zeros", draw.of([0.0, -0.0]))
    yield Sample("minus-one-and-large", draw.of([-1, -2, -1000, 1000]))
    yield non_finite(draw)


@recipe("IsNaN", "IsInf")
def classify(draw: Draw) -> Iterator[Sample]:
    # A dtype without infinities turns them into NaN.
    values = draw.of([[nan, inf, -inf, 0], [draw.dtype.max, draw.dtype.min, -nan, 1]])
    yield Sample("matrix", values)
    yield Sample("scalar", draw.of(nan if draw.op == "IsNaN" else -inf))
    yield Sample("finite-scalar", draw.of(1))
    yield Sample("empty", draw(0, 3))
    if draw.op == "IsInf":
        yield Sample("only-positive", values, detect_negative=0)
        yield Sample("only-negative", values, detect_positive=0)
        yield Sample("neither-sign", values, detect_negative=0, detect_positive=0)
