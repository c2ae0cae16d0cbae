"""The one vocabulary in which nodes and cases are described. A trait is one fact, such as "mode=cubic"."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from functools import lru_cache
from typing import NamedTuple


class Topic(IntEnum):
    """What a trait is about. Where traits explain some failures equally well, the earlier topic is preferred."""

    VERSION = 0
    DTYPE = 1
    ODDITY = 2  # in what way a node is degenerate, in its kernel's words
    EDGE = 3
    SETTING = 4  # attributes, and which optional inputs and outputs there are
    SOURCE = 5  # whether one operand is a constant
    FORM = 6  # the same for all of them, and open sizes
    SHAPE = 7
    DETAIL = 8  # what samples also share by chance, such as a zero in a list
    SAMPLE = 9


class Trait(NamedTuple):
    topic: Topic
    name: str  # a version's number, the name of a dtype, an edge or a sample, and otherwise the trait in words


Traits = frozenset[Trait]


class Edge(StrEnum):
    """A way in which a case can be one that exported models seldom meet. A case with none of them is ordinary."""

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
    RARE = "rare"

    @property
    def trait(self) -> Trait:
        return Trait(Topic.EDGE, self.value)

    @property
    def words(self) -> str:
        return _EDGE_WORDS[self]


Edges = frozenset[Edge]

_EDGE_WORDS = {
    Edge.EMPTY: "empty tensors",
    Edge.EMPTY_INITIALIZER: "empty initializers",
    Edge.NONFINITE: "NaN or infinity",
    Edge.ABOVE_2POW24: "integers beyond 24 bits",
    Edge.ABOVE_2POW31: "integers beyond 32 bits",
    Edge.ABOVE_2POW53: "integers beyond 53 bits",
    Edge.MAGNITUDE: "huge or tiny values",
    Edge.SIZE: "extreme lengths or ranks",
    Edge.DEGENERATE: "degenerate settings",
    Edge.RARE: "rare settings",
}
WIDTHS = (Edge.ABOVE_2POW24, Edge.ABOVE_2POW31, Edge.ABOVE_2POW53)

OPEN_SIZES = Trait(Topic.FORM, "open sizes")
SEVERAL_RUNS = Trait(Topic.FORM, "several runs of one loaded model")
#: By the name of the form in a case's id.
FORM_TRAITS = {
    "runtime": Trait(Topic.FORM, "run-time operands"),
    "const": Trait(Topic.FORM, "initializers"),
    "symbolic": OPEN_SIZES,
}


@lru_cache(maxsize=2**14)
def edges_in(traits: Traits) -> Edges:
    return frozenset(Edge(trait.name) for trait in traits if trait.topic is Topic.EDGE)


def with_narrower_widths(traits: Traits) -> Traits:
    """Integers beyond 53 bits are beyond 32 and 24 bits too."""
    widest = max((index for index, width in enumerate(WIDTHS) if width.trait in traits), default=0)
    return traits.union(width.trait for width in WIDTHS[:widest]) if widest else traits


def id_traits(version: int, dtypes: Iterable[str], form: str) -> Traits:
    """The traits that the id of a case shows, so that a results file need not store them."""
    form_trait = FORM_TRAITS.get(form, Trait(Topic.FORM, f"the {form} form"))
    return frozenset([Trait(Topic.VERSION, str(version)), form_trait, *(Trait(Topic.DTYPE, each) for each in dtypes)])
