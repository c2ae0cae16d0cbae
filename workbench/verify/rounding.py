"""Telling rounding from a fault, by rounding differently ourselves and watching what our own answer does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any

import numpy as np

from workbench.dtypes import dtype_of
from workbench.kit.registry import Kernel
from workbench.kit.tolerance import EXACT, ROUNDED, Tolerance
from workbench.kit.values import Tensor, Value
from workbench.oracle import binding
from workbench.oracle.loader import Kernels, reference_kernels
from workbench.verify.excerpt import Excerpt

#: Their outputs are compared exactly, but come from a product or a quotient that is rounded on the way.
QUANTIZERS = frozenset(["QuantizeLinear", "DynamicQuantizeLinear", "QLinearMatMul", "QLinearConv"])

#: A runtime fuses a float op between quantization steps into an integer one, which works from 8-bit tables.
_FUSED = Tolerance("fused", dict.fromkeys(ROUNDED.bounds, (2**-7, 0)))

#: How kernels refuse values. Anything else is our own bug, which must neither blame nor excuse a backend.
_BAD_VALUES = (ValueError, LookupError, ArithmeticError, MemoryError)

TRIALS = 4  # each is run both ways, so that every element moves up and down
MARGIN = 4  # a few trials do not find the worst case


def is_on_a_boundary(node: Excerpt, actual: Sequence[Value]) -> bool:
    """Whether inputs a few units in the last place away from a node's own give the backend's answer.

    That is so for a quantization step that tips, or where the answer is all cancellation. It excuses no exact op.
    """
    schema, kernel = node.kernel()
    if kernel.tolerance in (EXACT, ROUNDED) and schema.op not in QUANTIZERS:
        return False
    variants = [node.outputs]
    for noise in _noises():
        try:
            variants.append(node.fed({name: noise(x, ROUNDED) for name, x in node.values.items()}).outputs)
        except (*_BAD_VALUES, NotImplementedError):  # the inputs lie on the edge of what is valid
            continue
    nearest = {
        name: _nearest(got, [variant[name] for variant in variants])
        for name, got in zip(node.outputs, actual, strict=False)
    }
    return len(actual) == len(node.outputs) and replace(node, outputs=nearest).problem(actual) is None


def _nearest(actual: Any, variants: Sequence[Any]) -> Any:
    """What is closest to `actual` within the range that the variants span, element by element."""
    alike = [x for x in variants if _is_number(x) and is_like(x, actual)]
    if not alike:
        return variants[0]
    wide = np.stack(alike).astype(np.float64)
    return np.asarray(np.clip(actual.astype(np.float64), wide.min(0), wide.max(0))).astype(actual.dtype)


def is_drift(graph: Excerpt, actual: Sequence[Value]) -> bool:
    """Whether the outputs move as far when each of our kernels errs by no more than its tolerance.

    Raises NotImplementedError if a node has no kernel.
    """
    expected = list(graph.outputs.values())
    distances = np.array([_distance(*pair) for pair in zip(actual, expected, strict=True)])
    spread = np.zeros(len(expected))
    for noise in _noises():
        try:
            outputs = graph.run(_noisy_kernels(reference_kernels(graph.project), noise))
        except _BAD_VALUES:  # rounding decides even whether the graph runs
            return True
        spread = np.maximum(spread, [_distance(*pair) for pair in zip(outputs.values(), expected, strict=True)])
        if np.all(distances <= MARGIN * spread):
            return True
    return False


def _distance(got: Any, expected: Any) -> float:
    """The largest difference between floats, or how many other elements differ."""
    if isinstance(expected, dict) and isinstance(got, dict) and got.keys() == expected.keys():
        return _distance(np.array([got[key] for key in expected]), np.array(list(expected.values())))
    if isinstance(expected, list) and isinstance(got, list) and len(got) == len(expected):
        return max(map(_distance, got, expected), default=0.0)
    if not is_like(expected, got):
        return 0.0 if got is None and expected is None else np.inf
    if not dtype_of(expected).is_float:
        return float(np.count_nonzero(got != expected))
    a, e = got.astype(np.float64), expected.astype(np.float64)
    with np.errstate(all="ignore"):
        gaps = np.where((a == e) | (np.isnan(a) & np.isnan(e)), 0, np.abs(a - e))
    return float(np.max(np.where(np.isnan(gaps), np.inf, gaps), initial=0))


def is_like(x: Any, y: Any) -> bool:
    kind = np.ndarray | np.generic
    return isinstance(x, kind) and isinstance(y, kind) and (x.shape, x.dtype) == (y.shape, y.dtype)


def _is_number(x: Any) -> bool:
    return isinstance(x, np.ndarray) and (dtype_of(x).is_float or dtype_of(x).is_integer)


class _Noise:
    """Errors of a given size. Two with one seed and opposite signs mirror each other."""

    def __init__(self, seed: int, sign: int) -> None:
        self._random, self._sign = np.random.default_rng(seed), sign
        self._is_biased = seed == 0  # an approximation errs to one side, and such errors add up faster

    def __call__(self, x: Any, tolerance: Tolerance) -> Any:
        if not isinstance(x, np.ndarray) or not x.size or dtype_of(x).name not in tolerance.bounds:
            return x
        rtol, atol = tolerance.bounds[dtype_of(x).name]
        wide = x.astype(np.float64)
        with np.errstate(all="ignore"):
            sizes = np.where(np.isfinite(wide), np.abs(wide), 0)
            allowed = rtol * sizes + (atol * np.median(sizes) if tolerance.scaled else 0)
            sides = self._sign * (1 if self._is_biased else self._random.choice([-1, 1], x.shape))
            moved = wide + sides * allowed * self._random.uniform(0.5, 1, x.shape)
            moved = np.abs(moved) if wide.min() >= 0 else moved  # a variance stays positive
            return np.where(_is_tidy(x), x, moved).astype(x.dtype)


def _is_tidy(x: Tensor) -> Tensor:
    """Sizes, scales, zeros and halves come out exact on every backend. A 16-bit float is often tidy by chance."""
    return np.asarray(x == 0 if x.itemsize < 4 else (x * 16 % 1 == 0) & (np.abs(x) <= 4096))


def _noises() -> Iterator[_Noise]:
    return (_Noise(seed, sign) for seed in range(TRIALS) for sign in (1, -1))


def _noisy_kernels(kernels: Kernels, noise: _Noise) -> Kernels:
    def noisy(kernel: Kernel) -> Kernel:
        # A runtime may drop a pair of casts, and so round less than we do.
        tolerance = ROUNDED if kernel.op in ("Cast", "CastLike") else kernel.tolerance

        @wraps(kernel.function)
        def function(*inputs: Any, **attributes: Any) -> tuple[Value, ...]:
            if kernel.op in QUANTIZERS:
                inputs = (noise(inputs[0], _FUSED), *(noise(x, ROUNDED) for x in inputs[1:]))
            return tuple(noise(y, tolerance) for y in binding.as_outputs(kernel.function(*inputs, **attributes)))

        return replace(kernel, function=function)

    return Kernels(lambda op: [noisy(kernel) for kernel in kernels.of(op)])
