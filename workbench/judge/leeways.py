"""How far the freedom of a node's inputs reaches into its outputs: element by element, where that is cheap to tell."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np

from workbench.kit.leeway import Leeway
from workbench.kit.tolerance import agreement
from workbench.kit.values import Tensor, Value
from workbench.oracle.interpreter import Step
from workbench.oracle.protos import reads
from workbench.project.op_kinds import DATA_SHAPED_OPS, ELEMENTWISE_OPS, MOVING_OPS, SHAPE_OPS, is_setting


def is_open(leeway: Leeway) -> bool:
    return bool(leeway.any_shape or leeway.choices or np.any(leeway.free))


def carried(
    step: Step, outputs: Sequence[Value], own: Sequence[Leeway], known: Mapping[str, Leeway], is_all_open: bool
) -> list[Leeway]:
    """The leeways of a step's outputs. `own` are those that it would have if its inputs had none."""
    op = "" if step.node.domain not in ("", "ai.onnx") else step.node.op_type
    given = {index: known[name] for index, name in enumerate(step.node.input) if name in known}
    any_shape = (
        is_all_open
        or step.is_call
        or op in DATA_SHAPED_OPS
        or any(known[name].any_shape for name in reads(step.node) if name in known)
        or any(leeway.any_shape for leeway in own)
        or (op not in ELEMENTWISE_OPS and any(is_setting(step.schema, index) for index in given))
    )
    if op in SHAPE_OPS and not any_shape:
        return list(own)
    is_elementwise = op in ELEMENTWISE_OPS and not any(a.name == "axis" for a in step.node.attribute)  # before opset 7
    if any_shape or not (op in MOVING_OPS or is_elementwise) or not _are_tensors(outputs):
        return [Leeway(y, free=True, any_shape=any_shape) for y in outputs]

    choices: list[Sequence[Any]] = []
    if len(given) == 1:
        [(index, leeway)] = given.items()
        choices = [step.run([*step.inputs[:index], x, *step.inputs[index + 1 :]]) for x in leeway.choices]
    masks = {index: _mask(leeway, with_choices=len(given) > 1) for index, leeway in given.items()}
    if op in MOVING_OPS:
        data: Sequence[Any] = step.inputs if op == "Concat" else step.inputs[:1]
        moved = [masks.get(index, np.zeros(x.shape, bool)) for index, x in enumerate(data)]
        free: Sequence[Any] = step.run([*moved, *step.inputs[len(data) :]])
    else:
        free = [reduce(np.logical_or, masks.values())]
    return [
        replace(leeway, free=leeway.free | free[i], choices=(*leeway.choices, *(each[i] for each in choices)))
        for i, leeway in enumerate(own)
    ]


def _are_tensors(values: Sequence[Value]) -> bool:
    return all(isinstance(value, np.ndarray) for value in values)


def _mask(leeway: Leeway, with_choices: bool) -> Tensor:
    """The elements that may be anything, and on request those that have a choice."""
    others = [~agreement(choice, leeway.value) for choice in leeway.choices if with_choices]
    return reduce(np.logical_or, others, np.broadcast_to(leeway.free, leeway.value.shape))
