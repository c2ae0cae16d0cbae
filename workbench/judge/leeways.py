"""Which elements of a node's outputs are in doubt, given the elements of its inputs that are random or disputed."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np

from workbench.kit.facts import Flow
from workbench.kit.leeway import Leeway
from workbench.kit.tolerance import agreement
from workbench.kit.values import Tensor, Value
from workbench.oracle.facts import is_setting
from workbench.oracle.interpreter import BAD_VALUES, Step
from workbench.oracle.protos import reads
from workbench.project.project import Project
from workbench.project.schema import is_standard_domain


def is_open(leeway: Leeway) -> bool:
    return bool(leeway.any_shape or leeway.choices or np.any(leeway.free))


def carried(
    project: Project,
    step: Step,
    outputs: Sequence[Value],
    own: Sequence[Leeway],
    known: Mapping[str, Leeway],
    is_all_open: bool,
) -> list[Leeway]:
    """The leeways of a step's outputs. `own` are those that it would have if its inputs had none."""
    flow = step.facts.flow
    given = {index: known[name] for index, name in enumerate(step.node.input) if name in known}
    any_shape = (
        is_all_open
        or step.is_call
        or step.facts.is_data_shaped
        or any(known[name].any_shape for name in reads(step.node) if name in known)
        or any(leeway.any_shape for leeway in own)
        or (flow is not Flow.ELEMENTWISE and any(is_setting(project, step.schema, index) for index in given))
        or (flow is Flow.MIXES and not is_standard_domain(step.schema.domain) and _changes_shape(step, given, outputs))
    )
    if step.facts.is_cast:  # a second input only gives the dtype
        given = {index: leeway for index, leeway in given.items() if index == 0}
    if not any_shape and (flow is Flow.SHAPE or (step.facts.is_cast and not given)):
        return list(own)
    if any_shape or flow is Flow.MIXES or not _are_tensors(outputs):
        return [Leeway(y, free=True, any_shape=any_shape) for y in outputs]

    choices: list[Sequence[Any]] = []
    if len(given) == 1:
        [(index, leeway)] = given.items()
        choices = [step.run([*step.inputs[:index], x, *step.inputs[index + 1 :]]) for x in leeway.choices]
    masks = {index: _mask(leeway, with_choices=len(given) > 1) for index, leeway in given.items()}
    free: Sequence[Any]
    if flow is Flow.ELEMENTWISE:
        # A setting reaches every element, and so may an operand that is lined up along an axis and not broadcast.
        has_axis = bool(step.facts.axes) or any(each.name == "axis" for each in step.node.attribute)
        reach = [
            mask.any() if (index and has_axis) or is_setting(project, step.schema, index) else mask
            for index, mask in masks.items()
        ]
        free = [reduce(np.logical_or, reach)] * len(own)
    else:  # the kernel moves the masks as it moved the data
        free = step.run(
            [
                masks.get(index, np.zeros(x.shape, bool))
                if isinstance(x, np.ndarray) and not is_setting(project, step.schema, index)
                else x
                for index, x in enumerate(step.inputs)
            ]
        )
    return [
        replace(
            leeway, free=leeway.free | np.asarray(free[i]), choices=(*leeway.choices, *(each[i] for each in choices))
        )
        for i, leeway in enumerate(own)
    ]


def _changes_shape(step: Step, given: Mapping[int, Leeway], outputs: Sequence[Value]) -> bool:
    """Whether other data gives other shapes. A project's kernel may have forgotten to declare that."""
    for fill in (np.zeros_like, np.ones_like):
        inputs = [fill(x) if i in given and isinstance(x, np.ndarray) else x for i, x in enumerate(step.inputs)]
        with suppress(*BAD_VALUES):
            if [getattr(y, "shape", None) for y in step.run(inputs)] != [getattr(y, "shape", None) for y in outputs]:
                return True
    return False


def _are_tensors(values: Sequence[Value]) -> bool:
    return all(isinstance(value, np.ndarray) for value in values)


def _mask(leeway: Leeway, with_choices: bool) -> Tensor:
    """The elements that may be anything, and on request those that have a choice."""
    others = [~agreement(choice, leeway.value) for choice in leeway.choices if with_choices]
    return reduce(np.logical_or, others, np.broadcast_to(leeway.free, leeway.value.shape))
