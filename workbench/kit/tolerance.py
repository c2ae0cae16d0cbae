"""How far a sound implementation may be from the kernel's answer."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from workbench.dtypes import dtype_of
from workbench.kit.values import Tensor, Value

_COARSEST_FIRST = ("bfloat16", "float16", "float32", "float64")
_BLOCK = 2**20  # elements


@dataclass(frozen=True, eq=False)
class Tolerance:
    """An element passes when |actual - expected| <= rtol * |expected| + atol."""

    name: str
    bounds: Mapping[str, tuple[float, float]]  # (rtol, atol) by dtype; every other dtype is compared exactly
    scaled: bool = False  # atol is relative to the size of the data, since a small sum may have large terms
    backward: bool = False  # the answer for inputs that are a few units in the last place away is right too
    slack: Tensor | float = 0.0  # added to atol, element by element, by a function that gives one node's tolerance
    at_least: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # what a project allows one backend


#: Data movement, selection and conversion.
EXACT = Tolerance("exact", {})
#: One arithmetic step: four units in the last place.
ROUNDED = Tolerance(
    "rounded", {"float64": (2**-50, 0), "float32": (2**-21, 0), "float16": (2**-8, 0), "bfloat16": (2**-5, 0)}
)
#: A function of single elements that runtimes approximate, such as Tanh.
APPROXIMATE = Tolerance(
    "approximate",
    {"float64": (1e-6, 1e-7), "float32": (1e-4, 1e-5), "float16": (8e-3, 2e-3), "bfloat16": (6e-2, 1.6e-2)},
)
#: Anything that adds up many terms, in an order of its choice.
ACCUMULATED = Tolerance(
    "accumulated",
    {"float64": (1e-6, 1e-6), "float32": (1e-4, 1e-4), "float16": (1e-2, 1e-2), "bfloat16": (5e-2, 5e-2)},
    scaled=True,
    backward=True,
)
#: Rounding a quotient or a product to a whole step, which may tip either way near a tie.
QUANTIZED = Tolerance("quantized", ROUNDED.bounds, backward=True)


def mismatch(
    actual: Tensor, expected: Tensor, tolerance: Tolerance = EXACT, inputs: Iterable[Value] = ()
) -> str | None:
    """Where two tensors of one shape and dtype differ, or None. NaN equals NaN, and the sign of zero is ignored."""
    if has_same_bytes(actual, expected):
        return None
    if expected.size <= _BLOCK:
        return differences(actual, expected, agreement(actual, expected, allowance(expected, tolerance, inputs)))
    # A block at a time, since the wide copies of a whole tensor would take several times its memory.
    extremes = [np.array(_largest(x), x.dtype) for x in _floats(inputs, tolerance)]
    largest = _largest(expected) if tolerance.scaled and dtype_of(expected).is_float else 0
    pairs = zip(_blocks(actual), _blocks(expected), strict=True)
    agrees = np.concatenate([agreement(a, e, allowance(e, tolerance, extremes, largest)) for a, e in pairs])
    return differences(actual, expected, agrees.reshape(expected.shape))


def has_same_bytes(x: Tensor, y: Tensor) -> bool:
    """For two tensors of one size. Strings are never the same, since their bytes are addresses."""
    if x.dtype == object or x.size <= _BLOCK:
        return x.dtype != object and x.tobytes() == y.tobytes()
    return all(a.tobytes() == b.tobytes() for a, b in zip(_blocks(x), _blocks(y), strict=True))


def _blocks(x: Tensor) -> Iterator[Tensor]:
    flat = x.reshape(-1)
    return (flat[start : start + _BLOCK] for start in range(0, x.size, _BLOCK))


def agreement(actual: Tensor, expected: Tensor, below: Tensor | float = 0, above: Tensor | None = None) -> Tensor:
    """Which elements are at most so far below and above the expected ones. By default both bounds are `below`."""
    kind, is_exact = dtype_of(expected).kind, above is None and not np.count_nonzero(below)
    if kind == "string" or (is_exact and kind not in ("float", "complex")):
        return np.asarray(actual == expected)
    with np.errstate(all="ignore"):
        wide = np.complex128 if kind == "complex" else np.float64
        a, e = actual.astype(wide), expected.astype(wide)
        error = np.abs(a - e) if kind == "complex" else a - e
        near = np.isfinite(e) & (-below <= error) & (error <= (below if above is None else above))
        if kind not in ("float", "complex"):  # float64 cannot tell large integers apart
            near &= error != 0
        if np.count_nonzero(near) == near.size:
            return np.asarray(near)
        return np.asarray(near | (actual == expected) | (np.isnan(a) & np.isnan(e)))


def differences(actual: Tensor, expected: Tensor, agrees: Tensor) -> str | None:
    """How many elements do not agree, and the first of them."""
    if np.count_nonzero(agrees) == np.size(agrees):
        return None
    first = tuple(map(int, np.unravel_index(np.argmin(agrees), expected.shape)))
    place = f" at {list(first)}" if first else ""
    show = repr if expected.dtype == object else str
    return (
        f"{expected.size - np.count_nonzero(agrees)} of {expected.size} values differ; "
        f"expected {show(expected[first])}, got {show(actual[first])}{place}"
    )


def allowance(expected: Tensor, tolerance: Tolerance, inputs: Iterable[Value], largest: float = 0) -> Tensor | float:
    """How far each element may be from the expected one. `largest` is that of the tensor which these are part of."""
    if dtype_of(expected).name not in tolerance.bounds:
        return 0.0
    floats = _floats(inputs, tolerance)
    # A float32 result of float16 inputs may have passed through float16.
    coarsest = min([dtype_of(x).name for x in (expected, *floats)], key=_COARSEST_FIRST.index)
    rtol, atol = tolerance.bounds[coarsest]
    if tolerance.scaled:
        # Inputs count only up to 1, or an attention mask of -1e9 would excuse any answer.
        largest = largest or _largest(expected)
        atol *= largest if largest >= 1 else max(largest, min(1.0, max(map(_largest, floats), default=1.0)))
    flushed_to_zero = dtype_of(expected).smallest_normal
    with np.errstate(invalid="ignore"):
        sizes = np.abs(expected.astype(np.float64))
        allowed: Tensor = rtol * sizes + max(atol, flushed_to_zero) + tolerance.slack
        for name in {dtype_of(expected).name, coarsest}.intersection(tolerance.at_least):
            allowed = np.maximum(allowed, tolerance.at_least[name][0] * sizes + tolerance.at_least[name][1])
        return allowed


def _floats(inputs: Iterable[Value], tolerance: Tolerance) -> list[Tensor]:
    return [x for x in inputs if isinstance(x, np.ndarray) and dtype_of(x).name in tolerance.bounds]


def _largest(x: Tensor) -> float:
    """The size of its largest finite element."""
    if x.size > _BLOCK:
        return max(map(_largest, _blocks(x)))
    sizes = np.abs(x.astype(np.float64))
    return float(sizes.max(initial=0.0, where=np.isfinite(sizes)))
