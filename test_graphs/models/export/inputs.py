"""The inputs of the networks, with names for the sizes that an export may leave open."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

FIRST = {"batch": 2, "sequence": 7, "past": 5, "total": 12, "source": 9, "height": 32, "width": 32, "samples": 400}
SECOND = {"batch": 3, "sequence": 4, "past": 12, "total": 16, "source": 6, "height": 64, "width": 32, "samples": 560}
FIXED = FIRST | {"batch": 1}
VOCABULARY = 96

Sizes = Mapping[str, int]


@dataclass(frozen=True)
class Input:
    dims: tuple[int | str, ...]
    fill: Callable[[np.random.Generator, list[int], Sizes], np.ndarray]


def floats(*dims: int | str, low: float = -1.5, high: float = 1.5) -> Input:
    return Input(dims, lambda random, shape, _: random.uniform(low, high, shape).astype(np.float32))


def ids(*dims: int | str, low: int = 3, high: int = VOCABULARY) -> Input:
    return Input(dims, lambda random, shape, _: random.integers(low, high, shape))


def mask(*dims: int | str, padded: int = -1) -> Input:
    """Ones, but for one place in the last row."""

    def fill(_, shape, sizes):
        x = np.ones(shape, np.int64)
        x[-1, padded] = 0
        return x

    return Input(dims, fill)


def positions(*dims: int | str) -> Input:
    """Those that follow the cached ones."""
    return Input(dims, lambda _, shape, sizes: np.zeros(shape, np.int64) + np.arange(sizes["past"], sizes["total"]))


def data_sets(inputs: Mapping[str, Input], is_open: bool) -> list[dict[str, np.ndarray]]:
    random = np.random.default_rng(0)
    return [
        {name: x.fill(random, [sizes.get(dim, dim) for dim in x.dims], sizes) for name, x in inputs.items()}
        for sizes in ([FIRST, SECOND] if is_open else [FIXED])
    ]
