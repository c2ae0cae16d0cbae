"""The other answers that the standard can be read to allow for a node."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from workbench.kit.leeway import ANY_RESULT, INVALID, Leeway, Reading, Unsettled
from workbench.kit.tolerance import agreement
from workbench.kit.values import Value
from workbench.oracle import binding
from workbench.oracle.interpreter import Step
from workbench.oracle.loader import ambiguities
from workbench.oracle.subnormals import SUBNORMAL, flushed_reading
from workbench.project.project import Project


@dataclass(frozen=True)
class Dispute:
    """An ambiguity that holds for a node. Each reading has a Leeway for every output, with its value filled in."""

    reason: str
    readings: Sequence[Sequence[Leeway]]
    may_be_invalid: bool


def dispute_at(project: Project, step: Step, outputs: Sequence[Value]) -> Dispute | None:
    """The ambiguity that holds for a node, if some reading of it changes one of the node's outputs."""
    found = []
    for each in () if step.is_call else ambiguities(project, step.schema.op):
        if step.schema.version in each.versions and (given := list(each.readings(step.with_outputs(outputs)))):
            readings = [as_leeways(reading, outputs) for reading in given]
            # All are kept if one departs, so that a reading has the same number at every node of a graph.
            if any(any(_departures(step, reading, outputs)) for reading in readings):
                found.append(Dispute(each.reason, readings, any(reading is INVALID for reading in given)))
    if not found and (flushed := flushed_reading(step, outputs)):
        return Dispute(SUBNORMAL, [as_leeways(flushed, outputs)], may_be_invalid=False)
    if len(found) < 2:
        return found[0] if found else None
    # Each condition describes its readings as if the others did not hold, so none describes a backend that takes two.
    return Dispute(found[0].reason, [as_leeways(ANY_RESULT, outputs)], any(each.may_be_invalid for each in found))


def as_leeways(reading: Reading, outputs: Sequence[Value]) -> list[Leeway]:
    if isinstance(reading, Unsettled):
        return [Leeway(y, free=True, any_shape=True) for y in outputs]
    given = reading if isinstance(reading, tuple) else (reading,)
    return [_filled_in(each, y) for each, y in zip((*given, *outputs[len(given) :]), outputs, strict=False)]


def _filled_in(given: Any, ours: Value) -> Leeway:
    leeway = given if isinstance(given, Leeway) else Leeway(given)
    value = ours if leeway.value is None else binding.as_outputs((leeway.value,))[0]
    choices = tuple(choice for choice in map(np.asarray, leeway.choices) if not _is_same(choice, value))
    return replace(leeway, value=value, choices=choices)


def departs(leeway: Leeway, ours: Value) -> bool:
    """Whether a reading of an output allows anything but the kernel's value."""
    return bool(leeway.choices or np.any(leeway.free)) or not _is_same(leeway.value, ours)


def _departures(step: Step, reading: Sequence[Leeway], outputs: Sequence[Value]) -> list[bool]:
    return [departs(leeway, y) for name, leeway, y in zip(step.node.output, reading, outputs, strict=False) if name]


def _is_same(x: Any, y: Any) -> bool:
    if x is y:
        return True
    if isinstance(x, np.ndarray) and isinstance(y, np.ndarray):
        return (x.shape, x.dtype) == (y.shape, y.dtype) and bool(agreement(x, y).all())
    if isinstance(x, list) and isinstance(y, list):
        return len(x) == len(y) and all(map(_is_same, x, y))
    return type(x) is type(y) and x == y
