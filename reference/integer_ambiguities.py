"""What the standard leaves open about integers: fractions, overflow and division by zero, for all ops alike."""

from collections.abc import Iterator

import numpy as np

from workbench.kit import INVALID, Node, Reading, Tensor, ambiguity, anything, dtype_of, either

from .broadcasting import aligned

_WINDOWS = ("BlackmanWindow", "HammingWindow", "HannWindow", "MelWeightMatrix")
_INTERPOLATING = ("GridSample", "Resize", "Upsample")
_SCATTERING = ("ScatterElements", "ScatterND")
_MAY_GIVE_FRACTIONS = ("Erf", "Gemm", "Pow", "Shrink", "ReduceL2", "ReduceLogSum", "ReduceLogSumExp", "ReduceMean")
_ON_ALL_INPUTS = ("Add", "Sub", "Mul", "PRelu", "MatMul", "Gemm", "Einsum", "Pow")
_ON_FIRST_INPUT = ("Abs", "Neg", "Shrink", "CumSum", "CumProd", "Col2Im")
_REDUCING = ("ReduceSum", "ReduceProd", "ReduceSumSquare", "ReduceL1", "ReduceL2", "ReduceLogSum", "ReduceLogSumExp")

#: Weights that add up to 1 in float32 may leave a whole number this much short, and truncation then loses a whole step.
_INTERPOLATION_ERROR = 1e-5


def _in_real_numbers(node: Node) -> Tensor | None:
    """The result before it becomes an integer, or None if the node does no arithmetic that ends in integers."""
    if not dtype_of(node.y).is_integer or node["mode"] == "nearest":
        return None
    if node.op in _WINDOWS:
        return np.asarray(node.changed(output_datatype=dtype_of("float64").code)[0])
    if node.op in _SCATTERING and node["reduction"] not in ("add", "mul"):
        return None
    data = range(len(node.inputs)) if node.op in _ON_ALL_INPUTS else (0, 2) if node.op in _SCATTERING else (0,)
    inputs = [x.astype(np.float64) if i in data and x is not None else x for i, x in enumerate(node.inputs)]
    return np.asarray(node.changed(*inputs)[0])


@ambiguity(
    *_MAY_GIVE_FRACTIONS,
    *_INTERPOLATING,
    *_WINDOWS,
    reason="The standard does not say how a fractional result becomes an integer.",
)
def fraction(node: Node) -> Iterator[Reading]:
    """Either neighbour is right. GridSample says that it casts, which leaves open only the last bits before that."""
    if (real := _in_real_numbers(node)) is None or not (is_open := np.isfinite(real) & (real % 1 != 0)).any():
        return
    choices = [] if node.op == "GridSample" else [np.floor(real), np.ceil(real)]
    if node.op in _INTERPOLATING:
        error = _INTERPOLATION_ERROR * np.abs(node.x.astype(np.float64)).max()
        choices, is_open = [*choices, np.trunc(real - error), np.trunc(real + error)], np.isfinite(real)
    dtype = dtype_of(node.y)
    yield either(*(np.where(is_open, np.clip(y, dtype.min, dtype.max).astype(dtype.numpy), node.y) for y in choices))


@ambiguity(
    *_ON_ALL_INPUTS,
    *_ON_FIRST_INPUT,
    *_REDUCING,
    *_SCATTERING,
    *_INTERPOLATING,
    reason="The standard does not say what becomes of a result that the integer type cannot hold.",
)
def overflow(node: Node) -> Iterator[Reading]:
    """Only the result counts. An intermediate value that overflows is the implementation's own affair."""
    if (real := _in_real_numbers(node)) is None:
        return
    dtype = dtype_of(node.y)
    fits = (real > dtype.min - 1) & (real < dtype.max + 1)
    if dtype.bits == 64:  # float64 cannot tell the limits from their neighbours, but wrapping around shows
        fits = (real >= dtype.min) & (real <= dtype.max) & (np.abs(real - node.y) < 2.0**63)
    if node.op == "Pow":  # a power of zero is a question of its own
        fits = fits | (node.x == 0)
    if not fits.all():
        yield anything(where=~fits)


@ambiguity("GridSample", reason="Integers are sampled as floats, and the standard does not say how wide those are.")
def sampled_as_floats(node: Node) -> Iterator[Reading]:
    if dtype_of(node.x).is_integer and np.abs(node.x.astype(np.float64)).max(initial=0) > 2**24:
        yield anything(where=np.abs(node.y.astype(np.float64)) > 2**24) if node["mode"] == "nearest" else anything()


@ambiguity("Pow", reason="An integer zero to a negative power is a division by zero, and has no result.")
def negative_power_of_zero(node: Node) -> Iterator[Reading]:
    if dtype_of(node.x).is_integer and np.any((node.x == 0) & (node["Y"] < 0)):
        yield INVALID


@ambiguity("Div", "Mod", reason="An integer division by zero, or of the lowest integer by -1, has no result.")
def impossible_division(node: Node) -> Iterator[Reading]:
    """Processors trap on both. The remainder of the lowest integer by -1 is simply 0."""
    if not (dtype := dtype_of(node.x)).is_integer or not node.y.size:
        return
    a, b = node.x, aligned(node.inputs[1], node.x, 1, node["axis"])
    has_no_result = b == 0
    if node.op == "Div" and dtype.is_signed:
        has_no_result = has_no_result | ((a == dtype.min) & (b == -1))
    if np.any(has_no_result):
        yield INVALID


@ambiguity("BitShift", before=28, reason="Before opset 28 the standard does not define a shift by the width or more.")
def shift_past_the_width(node: Node) -> Iterator[Reading]:
    if np.any(too_far := node["Y"] >= dtype_of(node.x).bits):
        yield anything(where=np.broadcast_to(too_far, node.y.shape))
