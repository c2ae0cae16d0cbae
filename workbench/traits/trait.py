"""The ways in which a case can be one that exported models seldom meet. A case with none of them is ordinary."""

import re
from enum import StrEnum
from functools import cache


class Edge(StrEnum):
    EMPTY = "empty"
    EMPTY_INITIALIZER = "empty_initializer"  # such a case is EMPTY too
    NONFINITE = "nonfinite"
    # A case has only the highest of these three that applies.
    ABOVE_2POW24 = "above_2pow24"
    ABOVE_2POW31 = "above_2pow31"
    ABOVE_2POW53 = "above_2pow53"
    MAGNITUDE = "magnitude"
    SIZE = "size"
    DEGENERATE = "degenerate"

    @property
    def words(self) -> str:
        return _WORDS[self]


Edges = frozenset[Edge]

_WORDS = {
    Edge.EMPTY: "empty tensors",
    Edge.EMPTY_INITIALIZER: "empty initializers",
    Edge.NONFINITE: "NaN or infinity",
    Edge.ABOVE_2POW24: "integers beyond 24 bits",
    Edge.ABOVE_2POW31: "integers beyond 32 bits",
    Edge.ABOVE_2POW53: "integers beyond 53 bits",
    Edge.MAGNITUDE: "huge or tiny values",
    Edge.SIZE: "extreme lengths or ranks",
    Edge.DEGENERATE: "degenerate settings",
}

_IN_NAMES = {
    Edge.EMPTY: "empty|no-indices|size-zero|zero-repeats|nothing-selected",
    Edge.NONFINITE: "nan|infinit|by-zero",
    Edge.ABOVE_2POW24: "2pow24",
    Edge.ABOVE_2POW31: "2pow31|2pow32",
    Edge.ABOVE_2POW53: "2pow53",
    Edge.MAGNITUDE: "huge|tiny|extremes",
    Edge.DEGENERATE: "above-kernel|larger-than|more-than-once|above-max|past-the-width|above-channels",
}


@cache
def guessed_from(sample: str) -> Edges:
    """For a results file from before edges were recorded, which has only the names of samples to go by."""
    return frozenset(edge for edge, words in _IN_NAMES.items() if re.search(rf"\b({words})", sample))
