"""Computing wide and rounding once."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import numpy as np

from workbench.dtypes import dtype_of
from workbench.kit.values import Tensor

P = ParamSpec("P")
R = TypeVar("R")


def widen(x: Tensor) -> Tensor:
    """A floating-point tensor as float64. Any other tensor stays as it is, so that integers stay exact."""
    return x.astype(np.float64, copy=False) if dtype_of(x).is_float else x


def widened(function: Callable[P, R]) -> Callable[P, R]:
    """Give a kernel its floating-point inputs as float64, and round its float64 outputs to the first input's dtype."""

    @wraps(function)
    def wrapper(*inputs: Any, **attributes: Any) -> Any:
        def narrow(y: Any) -> Any:
            return y.astype(inputs[0].dtype, copy=False) if getattr(y, "dtype", None) is np.dtype(np.float64) else y

        wide: Any = [widen(x) if isinstance(x, np.ndarray) else x for x in inputs]
        result = function(*wide, **attributes)
        return tuple(map(narrow, result)) if isinstance(result, tuple) else narrow(result)

    return wrapper
