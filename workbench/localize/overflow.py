"""The places where a model turns finite values into NaN or infinity, which is no fault of a backend's."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from workbench.dtypes import DTYPES, DType, dtype_of
from workbench.graph.edits.types import in_other_dtype
from workbench.graph.graph import FedGraph
from workbench.judge.compare import tensors_in
from workbench.kit.values import Tensor, Value
from workbench.localize.sites import Site
from workbench.oracle.interpreter import Step

#: How far a model in 16 bits may be from the same model in 32, as a share of the largest value of each output.
NARROW_ERROR = 0.05


class Overflow(NamedTuple):
    site: Site
    dtype: DType
    value: float  # the largest that the node would give in a wider dtype, which may not be finite either

    def __str__(self) -> str:
        node = f"{self.site.op} at {self.site}"
        if not self.dtype.max < self.value < np.inf:
            return f"{node} gives NaN or infinity for finite inputs"
        return f"{node} overflows {self.dtype}: it reaches {self.value:.6g}, and the limit is {self.dtype.max:.6g}"


def is_finite(values: Sequence[Value]) -> bool:
    return all(np.isfinite(x).all() for x in _floats(values))


def overflow_at(site: Site, step: Step, outputs: Sequence[Value]) -> Overflow | None:
    """For a step whose outputs are not finite. A mask that holds its dtype's lowest number is meant to overflow."""
    inputs = _floats(step.inputs)
    if not inputs or not all(_largest([x]) < dtype_of(x).max for x in inputs):
        return None
    wide = [x.astype(np.float64) if isinstance(x, np.ndarray) and dtype_of(x).is_float else x for x in step.inputs]
    value = _largest(inputs if step.facts.is_cast else _floats(step.run(wide)))
    return Overflow(site, dtype_of(next(y for y in _floats(outputs) if not is_finite([y]))), value)


def without_overflow(model: FedGraph, overflow: Overflow) -> list[Value] | None:
    """The model's outputs when float32 stands in for the narrow dtype that overflowed, if it was a narrow one."""
    return in_other_dtype(model, overflow.dtype, DTYPES["float32"]).run() if overflow.dtype.bits == 16 else None


def is_near(outputs: Sequence[Value], wide: Sequence[Value]) -> bool:
    """Whether the outputs of a model in 16 bits are those of the same model in 32, as far as 16 bits can tell."""
    narrow, exact = _floats(outputs), _floats(wide)
    return [y.shape for y in narrow] == [y.shape for y in exact] and all(
        _largest([y.astype(np.float32) - true]) <= NARROW_ERROR * _largest([true])
        for y, true in zip(narrow, exact, strict=True)
    )


def _floats(values: Sequence[Value]) -> list[Tensor]:
    return [x for x in tensors_in(list(values)) if dtype_of(x).is_float]


def _largest(tensors: Sequence[Tensor]) -> float:
    return float(np.max([0.0, *(np.abs(x.astype(np.float64)).max(initial=0) for x in tensors)]))
