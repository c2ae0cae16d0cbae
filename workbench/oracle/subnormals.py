"""Which ops may read a subnormal input as zero, as many processors do for speed.

The standard leaves the precision of arithmetic open, so an op that rounds may. An exact op may only where its result
changes by no more than a subnormal, as that of Relu does, and never if it just copies data, as those do that also
take strings. So Sign, Ceil and the comparisons must give what their text says.
"""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from workbench.dtypes import dtype_of
from workbench.kit.facts import Flow
from workbench.kit.leeway import Reading, either
from workbench.kit.tolerance import EXACT, agreement, mismatch
from workbench.kit.values import Tensor, Value
from workbench.oracle.interpreter import BAD_VALUES, Step

SUBNORMAL = "The standard does not say whether arithmetic may read a subnormal number as zero."


def flushed_reading(step: Step, outputs: Sequence[Value]) -> Reading:
    """The answer for inputs whose subnormals are zero, if the op may give it and it is beyond the tolerance."""
    if step.is_call or step.kernel.judge or step.facts.flow not in (Flow.ELEMENTWISE, Flow.MIXES):
        return None
    inputs = [_flushed(x) if isinstance(x, np.ndarray) else x for x in step.inputs]
    if all(x is given for x, given in zip(inputs, step.inputs, strict=True)):
        return None
    if any(attribute.HasField("g") for attribute in step.node.attribute):  # the nodes inside are asked themselves
        return None
    with suppress(*BAD_VALUES):
        pairs = list(zip(step.run(inputs), outputs, strict=True))
        if not all(isinstance(y, np.ndarray) and np.shape(other) == y.shape for other, y in pairs):  # type: ignore[arg-type]
            return None
        return _reading(step, [(np.asarray(other), np.asarray(y)) for other, y in pairs])
    return None


def _reading(step: Step, pairs: Sequence[tuple[Tensor, Tensor]]) -> Reading:
    tolerance = step.tolerance([y for _, y in pairs])
    if not any(mismatch(other, y, tolerance, step.inputs) for other, y in pairs):
        return None
    only_copies = any("tensor(string)" in types for types in step.schema.constraints.values())
    if tolerance is EXACT and (only_copies or not all(agreement(other, _flushed(y)).all() for other, y in pairs)):
        return None
    return tuple(either(other) for other, _ in pairs)


def _flushed(x: Tensor) -> Tensor:
    """The tensor itself if it holds no subnormal. Floats of 8 bits or fewer are codes, and are never flushed."""
    dtype = dtype_of(x)
    if not dtype.is_float or dtype.bits < 16:
        return x
    is_subnormal = (x != 0) & (np.abs(x) < dtype.smallest_normal)
    return np.where(is_subnormal, np.copysign(np.zeros_like(x), x), x) if is_subnormal.any() else x
