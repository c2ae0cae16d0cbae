"""What is known of a node's input or output, whether from its value or from a model's declarations."""

from typing import NamedTuple

import numpy as np

from workbench.dtypes import DTYPES, DType, dtype_of
from workbench.kit.values import Value

MAX_LISTED = 64  # a constant or an attribute with more numbers than this is data, and not a setting


class Operand(NamedTuple):
    """A field that is empty or None is unknown."""

    element: str = ""  # a dtype's name
    container: str = ""  # "tensor", "sequence", "optional sequence", "map", "opaque", ...
    shape: tuple[int | str | None, ...] | None = None  # an open size has a name, or else is None
    is_known: bool = False  # before the run: it is a constant, or follows from constants and shapes
    values: tuple[float, ...] | None = None  # of a short tensor of numbers
    is_open: bool = False  # the model leaves one of its sizes open

    @property
    def dtype(self) -> DType | None:
        return DTYPES.get(self.element)

    def __str__(self) -> str:
        dims = "" if self.shape is None else f"[{', '.join('?' if d is None else str(d) for d in self.shape)}]"
        if self.container == "tensor":
            return f"{self.element or 'tensor'}{dims}"
        return f"{self.container} of {self.element}{dims}" if self.element else self.container or "no declared type"


def operand_of(value: Value, is_known: bool = False) -> Operand:
    if isinstance(value, np.ndarray):
        values = tuple(value.ravel().tolist()) if value.size <= MAX_LISTED and value.dtype.kind in "iuf" else None
        return Operand(dtype_of(value).name, "tensor", value.shape, is_known, values)
    if isinstance(value, list):
        return Operand(operand_of(value[0]).element if value else "", "sequence")
    return Operand(container="optional" if value is None else "map")
