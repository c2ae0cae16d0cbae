"""The sizes and values that generators get: ordinary ones mostly, and otherwise those at which code tends to break."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from workbench.dtypes import DType
from workbench.kit.values import Tensor


def likely_size(random: Random, room: int) -> int:
    """A positive size: small, or near a vector or tile width, or long. It exceeds `room` only if it is tiny."""
    kind = random.random()
    if kind < 0.14:
        return 1
    if kind < 0.62:
        size = random.randint(2, 6)
    elif kind < 0.86:
        size = random.choice((4, 8, 8, 16, 16, 32, 64)) + random.choice((-1, 0, 0, 1, 1, 3))
    elif kind < 0.95:
        size = random.randint(7, 100)
    else:
        size = 2 ** random.randint(7, max(7, room.bit_length() - 1)) + random.choice((-1, 0, 1, 5))
    return size if size <= room + 5 else random.randint(1, min(max(room, 3), 9))


@dataclass(frozen=True)
class Request:
    """The tensor that a generator asks for. Its limits are hard: no value lies beyond them."""

    dtype: DType
    shape: tuple[int, ...]
    low: Any
    high: Any
    state: np.random.RandomState

    def between(self, low: float, high: float) -> Tensor:
        """Uniform values in a range, which is moved inside the limits if it lies outside them."""
        width = high - low
        low, high = max(self.low, min(low, self.high - width)), min(self.high, max(high, self.low + width))
        if self.dtype.is_integer:
            wide = np.uint64 if high >= 2**63 else np.int64
            return np.asarray(self.state.randint(math.ceil(low), math.floor(high) + 1, self.shape, wide))
        return np.asarray(self.state.uniform(low, high, self.shape))

    def among(self, *values: Any) -> Tensor:
        """Values from a list, as far as they are within the limits."""
        kept = [value for value in values if self.low <= value <= self.high] or [self.low, self.high]
        wide = np.float64 if self.dtype.is_float else np.uint64 if max(kept) >= 2**63 else np.int64
        return np.asarray(np.array(kept, wide)[self.state.randint(0, len(kept), self.shape)])

    def one(self, *options: Any) -> Any:
        return options[self.state.randint(len(options))]

    def sprinkled(self, rare: Tensor) -> Tensor:
        """Ordinary values, some of which are replaced."""
        return np.where(self.state.random_sample(self.shape) < 0.3, rare, ordinary(self).astype(rare.dtype))


def ordinary(request: Request) -> Tensor:
    if request.dtype.is_integer:
        return request.between(-9, 9) if request.low < 0 else request.between(0, 9)
    values = request.between(-2, 2)
    # Sums of sixteenths are exact in half precision, so the order of adding matters less.
    return np.round(values * 16) / 16 if request.dtype.bits == 16 else values


def _ties(request: Request) -> Tensor:
    return request.among(-2, -1, 0, 1, 2) if request.dtype.is_integer else np.round(request.between(-3, 3) * 2) / 2


def _all_alike(request: Request) -> Tensor:
    value = request.one(0, 1, 1, 2, -1, 3 if request.dtype.is_integer else 0.5)
    return request.among(value) if request.low <= value <= request.high else ordinary(request)


def _one_sign(request: Request) -> Tensor:
    return request.between(*request.one((1, 9), (-9, -1)))


def _large(request: Request) -> Tensor:
    if request.dtype.is_integer:  # past what a byte, a half, a float, an int32 and a double can hold
        bits = request.one(*(bits for bits in (7, 8, 12, 16, 26, 30, 33, 55, 62) if bits <= request.dtype.bits), 6)
        return request.between(-(2**bits), 2**bits)
    size = request.one(10, 30) if request.dtype.bits <= 16 else request.one(10, 10, 100, 100, 1000, 100_000)
    return request.between(-size, size)


def _small(request: Request) -> Tensor:
    size = 1 if request.dtype.is_integer else 1 / 16 if request.dtype.bits <= 16 else request.one(1e-1, 1e-2, 1e-4)
    return request.between(-size, size)


def _far_from_zero(request: Request) -> Tensor:
    if request.dtype.is_integer:
        centre = request.one(*(2**bits for bits in (7, 8, 15, 24, 31, 32, 53) if bits < request.dtype.bits), 100)
    else:
        centre = 8 if request.dtype.bits <= 16 else request.one(10, 100, 1000)
    centre *= request.one(1, 1, -1)
    return request.between(centre - 3, centre + 3)


def _at_the_limits(request: Request) -> Tensor:
    """The largest floats are left out, since nearly any sound formula overflows on them."""
    limits = [x for x in (request.low, request.high) if request.dtype.is_integer or abs(x) < request.dtype.max]
    return request.sprinkled(request.among(0, 1, -1, *limits))


def _whole_range(request: Request) -> Tensor:
    is_bounded = request.dtype.is_integer or max(-request.low, request.high) < request.dtype.max
    return request.between(request.low, request.high) if is_bounded else ordinary(request)


#: The kinds of data, plainest first, each with how often it is drawn.
STYLES: dict[Callable[[Request], Tensor], int] = {
    ordinary: 56,
    _ties: 8,
    _one_sign: 5,
    _all_alike: 4,
    _whole_range: 6,
    _small: 3,
    _large: 9,
    _far_from_zero: 4,
    _at_the_limits: 5,
}
