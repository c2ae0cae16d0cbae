"""Telling a stub from a function that has been written."""

import dis
import inspect
from collections.abc import Callable
from typing import Any


def is_stub(function: Callable[..., Any]) -> bool:
    """Whether a function does nothing but raise NotImplementedError."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    return (
        code is not None
        and code.co_names == ("NotImplementedError",)
        and not any(step.opname.startswith("RETURN") for step in dis.get_instructions(code))
    )
