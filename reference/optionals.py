"""Optional values. An optional is its content, or None when it is empty."""

import numpy as np

from workbench.kit import EXACT, Tensor, Value, kernel


@kernel("Optional", since=15, tolerance=EXACT)
def optional(x: Value = None, *, type: object) -> Value:
    if x is None and type is None:
        raise ValueError("an Optional without an input needs the attribute type")
    return x


@kernel("OptionalHasElement", since=15, tolerance=EXACT)
def optional_has_element(x: Value = None) -> Tensor:
    return np.array(x is not None)


@kernel("OptionalGetElement", since=15, tolerance=EXACT)
def optional_get_element(x: Value) -> Value:
    if x is None:
        raise ValueError("the optional is empty")
    return x
