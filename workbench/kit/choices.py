"""The recorded decisions behind a random case. Replaying smaller ones gives a simpler case that is still valid."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import TypeVar

import numpy as np

from workbench.errors import WorkbenchError, describe
from workbench.kit.draw import Stream

T = TypeVar("T")

MAX_VOLUME = 2**24  # of the product of a node's sizes. Proposals stay far below it, but replayed choices may be any.

_SEEDED = np.random.RandomState(0)  # shared, because making one costs ten times as much as seeding it


class RejectedError(Exception):
    """These choices lead to no valid case, so others must be tried."""


@contextmanager
def rejecting() -> Iterator[None]:
    """For running a graph that may be invalid, on which a kernel raises whatever it meets."""
    try:
        yield
    except (RejectedError, WorkbenchError):
        raise
    except Exception as error:
        raise RejectedError(describe(error)) from None


class Odds:
    """Weights that are added up once, for a choice that is made often."""

    def __init__(self, weights: Iterable[float]) -> None:
        self.sums = list(accumulate(weights))

    def draw(self, random: Random) -> int:
        """The index of one of the weights, with a likelihood in proportion to it."""
        return bisect(self.sums, random.random() * self.sums[-1], hi=len(self.sums) - 1)


class Choices(Stream):
    """Whole numbers from zero up: random ones from a seed, or those of an earlier run followed by zeros."""

    def __init__(self, seed: int | str = 0, replay: Sequence[int] | None = None, max_volume: int = MAX_VOLUME) -> None:
        self._seed = seed
        self.made: list[int] = []
        self.limits: list[int] = []  # the most that each could have been
        self.max_volume = min(max_volume, MAX_VOLUME)
        self.replay = replay

    @cached_property
    def random(self) -> Random:
        """For proposals only: nothing else may depend on it."""
        return Random(self._seed)

    def take(self, proposal: int, most: int) -> int:
        """The next choice, at most `most`. It is `proposal` unless an earlier run is being replayed."""
        if self.replay is not None:
            proposal = self.replay[len(self.made)] if len(self.made) < len(self.replay) else 0
        self.made.append(choice := proposal if proposal < most else most)
        self.limits.append(most)
        return choice

    def below(self, count: int) -> int:
        """One of `count` equally likely choices."""
        if count < 1:
            raise RejectedError("there is nothing to choose from")
        return self.take(self.random.randrange(count), count - 1)

    def weighted(self, weights: Iterable[float] | Odds) -> int:
        """The index of one of the weights, with a likelihood in proportion to it."""
        odds = weights if isinstance(weights, Odds) else Odds(weights)
        if not odds.sums:
            raise RejectedError("there is nothing to choose from")
        return self.take(odds.draw(self.random), len(odds.sums) - 1)

    def among(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def by_weight(self, weights: Mapping[T, float]) -> T:
        return list(weights)[self.weighted(weights.values())]

    def chance(self, likelihood: float) -> bool:
        return bool(self.take(int(self.random.random() < likelihood), 1))

    @property
    def state(self) -> np.random.RandomState:
        """Random numbers for the values of one tensor, which cost a single choice however many they are."""
        _SEEDED.seed(self.below(1024))
        return _SEEDED
