"""Integers from all over their dtype and at its ends, and sums that leave it on the way."""

from collections.abc import Iterator

from workbench.kit import Draw, Sample, Tensor, deep_recipe, dtype_of

from .families import INTEGERS, WIDE, repeated

_UNSIGNED = ("uint8", "uint16", "uint32", "uint64")


def _around_the_top_bit(draw: Draw) -> tuple[Tensor, Tensor]:
    """Read as signed, the upper half of an unsigned dtype comes before the lower."""
    half = (draw.dtype.max + 1) // 2
    return repeated(draw, [half, 3, half + half // 2, 7, half]), repeated(draw, [5, half, half, 2, half + half // 4])


@deep_recipe("Greater", "GreaterOrEqual", "Less", "LessOrEqual", "Max", "Min", "Div", "Mod", dtypes=_UNSIGNED)
def top_bit_of_operands(draw: Draw) -> Iterator[Sample]:
    yield Sample("top-bit", *_around_the_top_bit(draw))


@deep_recipe("Abs", "Clip", "ReduceMax", "ReduceMin", "ArgMax", "ArgMin", "TopK", "Cast", dtypes=_UNSIGNED)
def top_bit(draw: Draw) -> Iterator[Sample]:
    x, other = _around_the_top_bit(draw)
    named = {"Clip": {"min": other[0], "max": other[4]}, "TopK": {"k": [3]}, "Cast": {"to": dtype_of("float64")}}
    yield Sample("top-bit", x, **named.get(draw.op, {}))


@deep_recipe("ReduceMax", "ReduceMin", "ArgMax", "ArgMin", "TopK", dtypes=("int64",))
def low_half(draw: Draw) -> Iterator[Sample]:
    """Without a 64-bit comparison, a processor compares the halves, and must take the lower one as unsigned."""
    x = draw.of(draw.permutation(WIDE) * 2**25 + 2**30)
    yield Sample("low-half-above-2pow31", x, **({"k": [3]} if draw.op == "TopK" else {}))


@deep_recipe("Add", "Sub", "Mul", "Div", "Mod", "Max", "Min", dtypes=("int8", "int16", *INTEGERS))
def ends(draw: Draw) -> Iterator[Sample]:
    """Every result fits."""
    low, high = draw.dtype.min, draw.dtype.max
    others = {"Add": [1, -1, high, low], "Sub": [-1, 1, low, high], "Mul": [1, -1, 0, 1]}
    yield Sample("ends-of-the-dtype", draw.of([low, high] * 2), draw.of(others.get(draw.op, [2, -2, high, high - 1])))
    if draw.op == "Mod":  # the quotient overflows, and the processor traps
        yield Sample("lowest-by-minus-one", draw.of([low, 7]), draw.of([-1, -1]))


@deep_recipe("Add", "Sub", "Mul", "Neg", "Abs", dtypes=("uint8", "int8", "int32"))
def overflow(draw: Draw) -> Iterator[Sample]:
    """The standard allows any result. These show who wraps around, and that nobody crashes."""
    low, high = draw.dtype.min, draw.dtype.max
    if draw.op not in ("Neg", "Abs"):
        yield Sample("overflows", repeated(draw, [high, low, high - 9]), repeated(draw, [3, 3, high]))
    elif draw.dtype.is_signed:
        yield Sample("overflows", repeated(draw, [low, high]))


@deep_recipe("ReduceMean", "ReduceL2", dtypes=INTEGERS)
def overflow_on_the_way(draw: Draw) -> Iterator[Sample]:
    """The result is whole and fits, and is exact in any float."""
    terms = [3, 4] if draw.op == "ReduceL2" else [3, 4, 5]
    yield Sample("sum-overflows", draw.of([terms]) * 2 ** (draw.dtype.bits - 4), axes=[1])


@deep_recipe("ReduceMean")
def largest_finite(draw: Draw) -> Iterator[Sample]:
    yield Sample("sum-overflows", draw.of([3e38, 2e38]))
