"""What a generator draws its decisions and its data from."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

import numpy as np

from workbench.dtypes import DType, dtype_of
from workbench.kit.choices import Choices, Odds, RejectedError
from workbench.kit.draw import Draw
from workbench.kit.random_data import STYLES, Request, likely_size
from workbench.kit.values import Tensor

T = TypeVar("T")
Shape = tuple[int, ...]

_EMPTY = 2**24  # the choice that stands for a size of zero, which is not the simplest size but the oddest
_STYLES, _ANY_STYLE, _TAME_STYLE = list(STYLES), Odds(STYLES.values()), Odds(list(STYLES.values())[:4])


@dataclass
class Surroundings:
    """What the fuzzer asks of one node. Generators never see it."""

    room: int = 4096  # about how large the product of the sizes yet to be drawn may be
    anchor: Tensor | None = None  # in a growing graph, the value that the node should read
    others: Sequence[Tensor] = ()  # and the values that it may read as well
    is_tame: bool = False  # nothing empty, huge or infinite, which would leave later nodes nothing to show
    volume: int = 1  # the product of the sizes drawn so far
    is_shaped: bool = False  # a shape has been drawn
    is_anchored: bool = False  # the anchor has been handed out


@dataclass(frozen=True)
class Pick(Draw):
    """What a generator is given: all that a recipe's `Draw` has, and random decisions.

    Every decision is recorded, and a failing node is shrunk by replaying it with earlier options and smaller numbers.
    So put the plainest option first, and use no other source of randomness.
    """

    _stream: Choices
    _names: frozenset[str] = frozenset()
    _around: Surroundings = field(default_factory=Surroundings)

    def __call__(self, *shape: int, low: float | None = None, high: float | None = None, finite: bool = True) -> Tensor:
        """Data of the dtype at hand: mostly ordinary, else tied, tiny, large, far from zero or at the limits.

        `low` and `high` are hard limits; without them an integer may be any that its dtype holds. NaN and infinities
        come only with `finite=False`. In a growing graph the result may be the output of an earlier node, provided
        that the generator passes it on as it is.
        """
        self.assume(math.prod(shape) <= 2**22)
        dtype = self.dtype
        if not (dtype.is_float or dtype.is_integer):
            known = self._from_the_graph(shape, None, None)
            return super().__call__(*shape) if known is None else known
        least = dtype.min if low is None else max(dtype.min, math.ceil(low) if dtype.is_integer else low)
        most = dtype.max if high is None else min(dtype.max, math.floor(high) if dtype.is_integer else high)
        self.assume(least <= most)
        known = self._from_the_graph(shape, least, most)
        return self._numbers(shape, least, most, finite) if known is None else known

    def has(self, name: str) -> bool:
        """Whether this version of the op has an attribute, an input or an output of that name."""
        return name in self._names

    def assume(self, condition: object) -> None:
        """Give up on this node unless the condition holds. It should hold nearly always."""
        if not condition:
            raise RejectedError("an assumption of the generator does not hold")

    def chance(self, likelihood: float = 0.5) -> bool:
        """True with this likelihood. It shrinks to False."""
        return self._stream.chance(likelihood)

    def one_of(self, *options: T) -> T:
        """One of the options. It shrinks to the first; repeat one to make it likelier."""
        return self._stream.among(options)

    def maybe(self, value: T, likelihood: float = 0.5) -> T | None:
        """The value, or None, which leaves an input or an attribute out."""
        return value if self.chance(likelihood) else None

    def option(self, name: str, *values: T) -> T | None:
        """One of the values for an optional attribute or input, or None: always so in a version that lacks it."""
        return self.one_of(None, *values) if self.has(name) else None

    def integer(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included. It shrinks to the one nearest to zero."""
        if low < 0 < high:
            return -self.integer(1, -low) if self.chance(-low / (high - low + 1)) else self.integer(0, high)
        step = self._stream.below(high - low + 1)
        return low + step if low >= 0 else high - step

    def real(self, low: float, high: float) -> float:
        """A number from `low` to `high` that float32 holds, as for an attribute. It shrinks to `low`."""
        return float(np.float32(low + (high - low) * self._stream.below(65) / 64))

    def divisor(self, number: int) -> int:
        """A divisor of a number, such as a count of groups or heads. It shrinks to 1."""
        small = [n for n in range(1, math.isqrt(number) + 1) if number % n == 0] or [1]
        return self.one_of(*sorted({*small, *(number // n or 1 for n in small)}))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in any order. It shrinks to the given order."""
        left = list(items)
        return [left.pop(self._stream.below(len(left))) for _ in range(len(left))]

    def size(self, low: int = 1, high: int | None = None) -> int:
        """The length of an axis, leaning to 1, to vector widths and their neighbours, and now and then to a long one.

        The sizes of one node share a budget, so they need no `high` to keep it small. Give `low=0` to allow an empty
        axis. For a number that is no length, such as a stride, use `integer`.
        """
        return self._size(self._propose_size(low, high), low, high)

    def shape(self, min_rank: int = 0, max_rank: int = 5, *, low: int = 0, high: int | None = None) -> Shape:
        """A shape whose sizes are as `size` draws them. Give `low=1` where an empty tensor is not valid.

        Draw the shape of the main input first and in one call, and derive the rest from it: in a growing graph, the
        first shape drawn is that of the value which the node is to read.
        """
        around, random = self._around, self._stream.random
        is_first, around.is_shaped = not around.is_shaped, True
        if is_first and around.anchor is not None:
            shape = around.anchor.shape
            self.assume(min_rank <= len(shape) <= max_rank and all(low <= n <= (high or n) for n in shape))
            around.room //= max(1, around.anchor.size)
            return shape
        rank = min_rank + _ranks(min_rank, max_rank).draw(random)
        proposals = [self._propose_size(low, high) for _ in range(rank)]
        random.shuffle(proposals)  # or the first axes would get most of the budget
        sizes: list[int] = []
        # Each axis says that it is there, so that shrinking can drop any one of them.
        while len(sizes) < min_rank or (len(sizes) < max_rank and self._stream.take(int(bool(proposals)), 1)):
            sizes.append(self._size(proposals.pop() if proposals else 1, low, high))
        return tuple(sizes)

    def images(self, *ranks: int, high: int | None = None) -> Shape:
        """In place of `shape`: [N, C, ...] with one of `ranks` spatial axes. The batch is small, and may be empty."""
        if self._around.anchor is not None and not self._around.is_shaped:
            shape = self.shape()
            self.assume(len(shape) - 2 in ranks and all(shape[1:]) and max(shape[2:]) <= (high or math.inf))
            return shape
        rank, batch, channels = self.one_of(*ranks), self.size(0, 3) if self.chance() else 1, self.size()
        return batch, channels, *self.shape(rank, rank, low=1, high=high)

    def broadcastable(self, shape: Sequence[int]) -> Shape:
        """A shape that broadcasts to the given one: itself, or with fewer axes and with some of size 1."""
        if not self.chance(0.6):
            return tuple(shape)
        return tuple(1 if self.chance(0.35) else size for size in shape[self.integer(0, len(shape)) :])

    def partner(self, shape: Sequence[int]) -> Shape:
        """A shape that broadcasts with the given one, either way: it may also add axes and widen those of size 1."""
        sizes = self.broadcastable(shape)
        if not self.chance(0.3):
            return sizes
        widened = [self.size(0) if old == 1 else new for old, new in zip(shape[::-1], sizes[::-1], strict=False)]
        return (*([self.size()] if len(sizes) == len(shape) < 5 and self.chance() else []), *widened[::-1])

    def axis(self, rank: int, *, negative_since: int = 11) -> int:
        """One of `rank` axes, counted from either end in the versions that allow it."""
        return self._from_either_end(self._stream.below(rank), rank, negative_since)

    def axes(self, rank: int, min_count: int = 1, *, negative_since: int = 11) -> list[int]:
        """Distinct axes in any order, each counted from either end in the versions that allow it."""
        count = self.integer(min_count, rank)
        chosen = self.shuffled(range(rank))[:count]
        ordered = chosen if self.chance(0.3) else sorted(chosen)
        return [self._from_either_end(axis, rank, negative_since) for axis in ordered]

    def indices(self, size: int, *shape: int, negative_since: int = 11) -> Tensor:
        """Valid indices into an axis of that size, in the dtype at hand: `pick.as_type("int64").indices(5, 2, 3)`."""
        if not size:
            self.assume(0 in shape)
            return self.of(np.zeros(shape))
        low = -size if self.version >= negative_since and self.dtype.is_signed and self.chance() else 0
        return self.of(self._stream.state.randint(low, min(size, self.dtype.max + 1), shape, np.int64))

    def offset(self, size: int) -> int:
        """A position for an op that clamps it: within or just past an axis from either end, or as far as ints go."""
        if self.chance(0.12):
            return self.one_of(2**31 - 1, -(2**31), 2**63 - 1, -(2**63), 2**32 + 1, -(2**63) + 1)
        return self.integer(-size - 2, size + 2)

    def dtype_for(self, parameter: str) -> DType:
        """One of the dtypes that another type parameter allows, leaning to the most used."""
        dtypes = self.choices(parameter)
        return dtypes[self._stream.weighted([1 / (2 + place) for place in range(len(dtypes))])]

    def _from_either_end(self, axis: int, rank: int, negative_since: int) -> int:
        return axis - rank if self.version >= negative_since and self.chance(0.4) else axis

    def _propose_size(self, low: int, high: int | None) -> int:
        around, random = self._around, self._stream.random
        if low == 0 and not around.is_tame and random.random() < 0.025:
            return 0
        size = likely_size(random, around.room)
        if size < low or (high is not None and size > high):
            size = random.randint(max(low, 1), max(low, 1, low + 4 if high is None else high))
        around.room //= size
        return size

    def _size(self, proposal: int, low: int, high: int | None) -> int:
        self.assume(high is None or low <= high)
        least = max(low, 1)
        choice = self._stream.take(max(0, proposal - least) if proposal else _EMPTY, _EMPTY)
        size = low if choice == _EMPTY else least + choice
        size = size if high is None else min(size, high)
        self._around.volume *= size or 1
        self.assume(self._around.volume <= self._stream.max_volume)
        return size

    def _numbers(self, shape: Shape, low: Any, high: Any, finite: bool) -> Tensor:
        is_tame = self._around.is_tame
        style = _STYLES[self._stream.weighted(_TAME_STYLE if is_tame else _ANY_STYLE)]
        is_special = not finite and not is_tame and self.dtype.is_float and self.chance(0.1)
        request = Request(self.dtype, shape, low, high, self._stream.state)
        values = np.asarray(style(request))
        if self.dtype.is_float:
            values = values.clip(low, high)
        if is_special:
            values = request.sprinkled(np.asarray(request.state.choice([np.nan, np.inf, -np.inf, -0.0], shape)))
        return self.of(np.asarray(values))

    def _from_the_graph(self, shape: Shape, low: Any, high: Any) -> Tensor | None:
        def fits(x: Tensor) -> bool:
            if x.shape != shape or dtype_of(x) is not self.dtype:
                return False
            return low is None or not x.size or (low <= x.min().item() and x.max().item() <= high)

        around = self._around
        if around.anchor is not None and not around.is_anchored and fits(around.anchor):
            around.is_anchored = True
            return around.anchor
        fitting = [x for x in around.others if fits(x)]
        return self.one_of(*fitting) if fitting and self.chance(0.6) else None


@cache
def _ranks(least: int, most: int) -> Odds:
    return Odds((1, 3, 5, 5, 5, 2, 1)[min(rank, 6)] for rank in range(least, most + 1))
