"""Ops that hand on a value as it is."""

from typing import Any

import numpy as np

from workbench.kit import EXACT, Flow, Tensor, Value, kernel

#: By the word after "value_". A tensor, dense or sparse, brings its own dtype.
_DTYPES = {"float": np.float32, "int": np.int64, "string": object}


@kernel("Identity", tolerance=EXACT, flow=Flow.RESHAPES)
def identity(x: Value) -> Value:
    return x


@kernel("Constant", tolerance=EXACT)
def constant(**attributes: Any) -> Tensor:
    if len(attributes) != 1:
        raise ValueError(f"Constant takes exactly one attribute, not {len(attributes)}")
    [(name, value)] = attributes.items()
    return np.asarray(value, _DTYPES.get(name.removeprefix("value_").removesuffix("s")))
