"""What a kernel declares about its op, so that the engine needs no list of op names."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import Enum

from workbench.kit.node import Sketch


class Flow(Enum):
    """How the elements of an op's data reach its outputs. Its data are the inputs that are not settings."""

    ELEMENTWISE = "Each output element follows from the data elements in the same place, after broadcasting."
    RESHAPES = "The output holds every element of the first input once, in the same order."
    MOVES = "Each output element is a copy of a data element, and only shapes and settings decide which."
    SHAPE = "The outputs depend on the shape of the data, and not on its values."
    MIXES = "Any output element may depend on any input element."


def degenerate(words: str) -> Callable[[Callable[[Sketch], object]], Callable[[Sketch], str | None]]:
    """Turn a test of a node into a kernel's `degenerate` fact, which gives `words` for a node that meets the test."""
    return lambda holds: lambda node: words if holds(node) else None


@dataclass(frozen=True, eq=False)
class Facts:
    """What is true of an op. Inputs, outputs and attributes go by their names in the schema."""

    flow: Flow = Flow.MIXES
    is_random: bool = False
    random_if: str = ""  # the input or attribute that makes it random when it is not zero
    is_arithmetic: bool = False  # a whole number that it gives is exact, and not a result of rounding
    is_data_shaped: bool = False  # the shapes of its outputs depend on the values of its data
    is_commutative: bool = False
    is_cast: bool = False  # it gives the values of its first input in another dtype
    predates_standard: bool = False  # real models use it in opsets before its first
    relatives: tuple[str, ...] = ()  # a group of ops that take the same inputs, itself included
    has_loose_body: bool = False  # the standard's function body is less precise than the text, and excuses nothing

    settings: tuple[str, ...] = ()  # the inputs that steer it, besides later inputs that can only be int32 or int64
    axes: tuple[str, ...] = ()  # what names axes of the first input, counted from either end
    output_axes: tuple[str, ...] = ()  # what names axes of the first output, counted from either end
    dtypes: tuple[str, ...] = ()  # the attributes whose number stands for a dtype
    enumerations: tuple[str, ...] = ()  # the attributes whose number picks one of several variants, and is no amount
    sizes: str = ""  # the input that lists the sizes of its output
    #: The inputs that hold indices, each with a function that tells how many there are to choose from, if it can.
    indices: Mapping[str, Callable[[Sketch], int | None]] = field(default_factory=dict)
    positive: tuple[str, ...] = ()  # the inputs that need positive values
    #: For inputs that few values suit: one number for all elements, or a function of the node and the element count.
    typical: Mapping[str, int | Callable[[Sketch, int], Sequence[int] | None]] = field(default_factory=dict)
    #: The defaults of attributes that the schema cannot state, because they depend on the inputs.
    implied: Callable[[Sketch], Mapping[str, Sequence[int]]] | None = None

    #: For a node that is valid but unlike those of real models, a few words on what is odd. For any other, None.
    degenerate: Callable[[Sketch], str | None] | None = None
    #: The variants that exporters write although no shipped model has them, such as "mode=cubic".
    exported: tuple[str, ...] = ()
    may_be_extreme: tuple[str, ...] = ()  # the inputs and outputs in which huge or infinite values are ordinary
    may_be_empty: tuple[str, ...] = ()  # the inputs in which an empty tensor is ordinary

    def __post_init__(self) -> None:
        for each in fields(self):
            if each.default == () and isinstance(value := getattr(self, each.name), str):
                raise TypeError(f'{each.name} takes a tuple of names, such as ("{value}",)')
        if not isinstance(self.flow, Flow):
            raise TypeError(f"flow takes a Flow, such as Flow.ELEMENTWISE, and not {self.flow!r}")


#: What holds for an op whose kernel declares nothing, and for one without a kernel.
NO_FACTS = Facts()
