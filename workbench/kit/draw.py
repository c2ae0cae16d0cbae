"""Seeded test data."""

import math
import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from workbench.dtypes import DTYPES, DType, dtype_of
from workbench.kit.values import Tensor

_WORDS = np.array(["ant", "Bee", "cat", "dog", "", "two words", "école", "猫", "x", "zebra"], object)


class Stream:
    """Random numbers that restart from a label. numpy promises RandomState's sequence for all its versions."""

    def __init__(self) -> None:
        self._state = np.random.RandomState(0)
        self._label: str | None = None

    def restart(self, label: str) -> None:
        self._label = label

    @property
    def state(self) -> np.random.RandomState:
        if self._label is not None:
            self._state.seed(zlib.crc32(self._label.encode()))
            self._label = None
        return self._state


@dataclass(frozen=True)
class Draw:
    """What a recipe is given: the op, version and dtype at hand, and data of that dtype."""

    op: str
    version: int
    dtype: DType
    _allowed: Callable[[str], Collection[str]]
    _stream: Stream

    def __call__(self, *shape: int, low: float | None = None, high: float | None = None) -> Tensor:
        """Random values from `low` to `high`: by default floats within ±2, and integers within ±9 that fit."""
        dtype, state = self.dtype, self._stream.state
        if dtype.is_integer:
            first = max(dtype.min, -9 if low is None else math.ceil(low))
            last = min(dtype.max, 9 if high is None else math.floor(high))
            return self.of(state.randint(first, last + 1, shape, np.int64))
        if dtype.kind == "bool":
            return self.of(state.random_sample(shape) < 0.5)
        if dtype.kind == "string":
            return self.of(_WORDS[state.randint(0, len(_WORDS), shape, np.int64)])
        low = (-2 if dtype.is_signed else 0.25) if low is None else low
        high = 2 if high is None else high
        values = state.uniform(low, high, shape)
        if dtype.kind == "complex":
            return self.of(values + 1j * state.uniform(low, high, shape))
        if dtype.bits == 16:
            # Sums of sixteenths are exact in half precision, so the order of adding matters less.
            values = np.clip(np.round(values * 16) / 16, low, high)
        return self.of(values)

    def of(self, values: Any) -> Tensor:
        """The given values, in the dtype at hand."""
        if isinstance(values, np.ndarray):
            return values.astype(self.dtype.numpy)
        return np.array(values, self.dtype.numpy)

    def positive(self, *shape: int) -> Tensor:
        """Random values well above zero."""
        return self(*shape, low=1) if self.dtype.is_integer else self(*shape, low=0.25)

    def distinct(self, *shape: int) -> Tensor:
        """Random values without ties, for as many as the dtype can tell apart."""
        size = math.prod(shape)
        ranks = self.permutation(size).reshape(shape) - (size // 2 if self.dtype.is_signed else 0)
        if self.dtype.kind == "string":
            return self.of(ranks.astype(str))
        return self.of(ranks / 8 if self.dtype.is_float else ranks)

    def permutation(self, size: int) -> Tensor:
        """The numbers below `size` in random order, as int64."""
        return self._stream.state.permutation(size).astype(np.int64)

    def as_type(self, dtype: DType | str) -> Self:
        """A draw for an input of another dtype: `draw.as_type("int64")(2, 3, low=0, high=4)`."""
        return replace(self, dtype=dtype_of(dtype))

    def choices(self, parameter: str, form: str = "tensor({})") -> list[DType]:
        """The dtypes that a type parameter allows here: `choices("T2")`, or `choices("V", "seq(tensor({}))")`."""
        allowed = self._allowed(parameter)
        return [dtype for dtype in DTYPES.values() if form.format(dtype.onnx) in allowed]
