"""What a recipe yields."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from workbench.kit.values import Tensor, Value

_NAME = re.compile(r"[a-z0-9]+([-_.][a-z0-9]+)*")  # a name becomes a folder and a word of a command


@dataclass(frozen=True)
class Typed:
    """An input whose ONNX type its value does not show: an optional, or an empty sequence."""

    value: Value
    like: Tensor | list[Tensor]  # a value that does show it
    is_optional: bool


def optional(value: Tensor | list[Tensor]) -> Typed:
    """An input of optional type that holds `value`."""
    return Typed(value, value, is_optional=True)


def empty_optional(like: Tensor | list[Tensor]) -> Typed:
    """An input of optional type that holds nothing, but could hold `like`."""
    return Typed(None, like, is_optional=True)


def empty_sequence(like: Tensor) -> Typed:
    """A sequence that holds nothing, but could hold `like`."""
    return Typed([], [like], is_optional=False)


def int64(values: ArrayLike) -> Tensor:
    return np.array(values, np.int64)


def int32(values: ArrayLike) -> Tensor:
    return np.array(values, np.int32)


def float32(values: ArrayLike) -> Tensor:
    return np.array(values, np.float32)


def checked_name(name: str, of: str = "sample") -> str:
    if not _NAME.fullmatch(name):
        raise ValueError(f'the {of} name "{name}" must be lower-case words and digits, joined by "-", "_" or "."')
    return name


class Sample:
    """One thing worth trying, named for the mistake that it catches.

    Positional arguments are the node's inputs, with None for an omitted one. A keyword names an attribute or an input,
    whichever it is in the version at hand, so `axes=[0]` serves before and after axes became an input. A graph
    attribute is given in ONNX text. A version that lacks one of the names or types goes without the sample.
    """

    def __init__(self, name: str, /, *inputs: Value | np.generic | Typed, **named: Any) -> None:
        self.name = checked_name(name)
        self.inputs = inputs
        self.named = named
        self.captured: dict[str, Value | Typed] = {}
        self.wanted: tuple[bool, ...] | None = None
        self.dispute = ""
        self.first_version = 1
        self.in_every_dtype = False
        self.in_symbolic_form = False
        self.stored: tuple[int, ...] = ()

    def outputs(self, *wanted: int | bool) -> Self:
        """Ask for more than the required outputs: `outputs(3)`, or `outputs(False, True)` to leave out the first."""
        self.wanted = tuple(map(bool, wanted)) if isinstance(wanted[0], bool) else (True,) * wanted[0]
        return self

    def since(self, version: int) -> Self:
        """Leave out older versions, where the installed schemas alone do not show that the sample is invalid."""
        self.first_version = version
        return self

    def every_dtype(self) -> Self:
        """Try this with every dtype, because the dtype is part of what may go wrong."""
        self.in_every_dtype = True
        return self

    def symbolic(self) -> Self:
        """Try this in the `symbolic` form too, because an importer may work something out from the sizes."""
        self.in_symbolic_form = True
        return self

    def storing(self, *positions: int) -> Self:
        """Give just these inputs as initializers. The sample has only the `runtime` form."""
        self.stored = positions
        return self

    def capturing(self, **values: Value | Typed) -> Self:
        """Give the graph more inputs, for its subgraphs to use by name."""
        self.captured = values
        return self

    def disputed(self, reason: str) -> Self:
        """Run and show the sample, but count no answer to it as wrong. An `@ambiguity` can say which are right."""
        self.dispute = reason
        return self


@dataclass(frozen=True)
class ModelSample:
    """A whole model in ONNX text, with its inputs by name."""

    name: str
    text: str
    inputs: Mapping[str, Value]
    initializers: Mapping[str, Tensor] = field(default_factory=dict)
    external: bool = False  # keep the initializers in a file beside the model

    def __post_init__(self) -> None:
        checked_name(self.name)
