"""Random nodes for an op that has no generator: its recipe's samples with other data, sizes and attributes."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

import numpy as np

from workbench.dtypes import DType
from workbench.graph.bind_sample import BoundSample, place
from workbench.kit.choices import Choices, RejectedError
from workbench.kit.draw import Draw, Stream
from workbench.kit.random_data import likely_size
from workbench.kit.registry import Recipe
from workbench.kit.values import Tensor
from workbench.oracle.facts import is_setting
from workbench.project.catalogue import Op
from workbench.project.project import Project
from workbench.project.schema import Schema

MAX_VALUES = 2**14

_STREAM = Stream()


def varied_sample(
    project: Project, recipe: Recipe, op: Op, schema: Schema, dtype: DType, choices: Choices, anchor: Tensor | None
) -> BoundSample:
    """The result may be invalid, so the caller has to check it. In a growing graph it is resized to read `anchor`."""
    usable = _usable_samples(recipe, op, schema, dtype)
    index = choices.among(list(usable))
    _STREAM.restart(str(choices.below(1024)))
    sample = next(islice(recipe.function(Draw(op.name, schema.version, dtype, schema.allowed, _STREAM)), index, None))
    bound = place(sample, op, schema) or usable[index]
    while choices.chance(0.3):
        bound = _with_an_attribute_of(bound, choices.among(list(usable.values())), schema, choices)
    settings = {name for index, name in enumerate(bound.inputs) if is_setting(project, schema, index)}
    if anchor is not None:
        return _reading(anchor, bound, settings, choices)
    while (lengths := _free_lengths(bound, settings)) and choices.chance(0.55):
        old, new = choices.among(lengths), 1 + choices.take(likely_size(choices.random, 256) - 1, 1024)
        bound = _resized(bound, settings, {old: new}, choices)
    return bound


@cache
def _usable_samples(recipe: Recipe, op: Op, schema: Schema, dtype: DType) -> dict[int, BoundSample]:
    """By their places in the recipe."""
    _STREAM.restart("")
    samples = recipe.function(Draw(op.name, schema.version, dtype, schema.allowed, _STREAM))
    placed = (None if sample.dispute else place(sample, op, schema) for sample in samples)
    return {index: bound for index, bound in enumerate(placed) if bound and _values_in(bound) <= MAX_VALUES}


def _values_in(bound: BoundSample) -> int:
    return sum(x.size for x in bound.values.values() if isinstance(x, np.ndarray))


def _with_an_attribute_of(bound: BoundSample, other: BoundSample, schema: Schema, choices: Choices) -> BoundSample:
    """Only a mode, a flag or the factors are taken over, since any other attribute has to agree with the inputs.

    The factors go together, since they may have to agree with each other, as a `low` and a `high` do.
    """
    factors = [name for name, attribute in schema.attributes.items() if attribute.type == "float"]
    modes = [name for name, x in other.attributes.items() if schema.attributes[name].type == "string" or _is_flag(x)]
    groups = [factors, *([name] for name in modes if name not in factors)]
    group = choices.among(groups)
    kept = {name: value for name, value in bound.attributes.items() if name not in group}
    return replace(
        bound, attributes=kept | {name: other.attributes[name] for name in group if name in other.attributes}
    )


def _is_flag(value: Any) -> bool:
    return isinstance(value, int) and value in (0, 1)


def _reading(anchor: Tensor, bound: BoundSample, settings: set[str], choices: Choices) -> BoundSample:
    name, x = next(iter(_data(bound, settings).items()), ("", None))
    if x is None or (x.dtype, x.ndim) != (anchor.dtype, anchor.ndim):
        raise RejectedError("the sample takes another dtype or rank")
    lengths = {old: new for old, new in zip(x.shape, anchor.shape, strict=True) if old != new}
    if tuple(lengths.get(n, n) for n in x.shape) != anchor.shape or lengths.keys() - _free_lengths(bound, settings):
        raise RejectedError("the sample cannot be resized to fit")
    bound = _resized(bound, settings, lengths, choices)
    return replace(bound, values={**bound.values, name: anchor})


def _data(bound: BoundSample, settings: set[str]) -> dict[str, Tensor]:
    return {name: x for name, x in bound.values.items() if isinstance(x, np.ndarray) and name not in settings}


def _free_lengths(bound: BoundSample, settings: set[str]) -> list[int]:
    """A length that an attribute or a setting mentions may have to match it, and a kernel need not check that."""
    data = _data(bound, settings)
    named = [*bound.attributes.values(), *(x for name, x in bound.values.items() if name not in data)]
    tied = {number for value in named for number in _numbers_in(value)}
    return sorted({length for x in data.values() for length in x.shape} - tied - {0, 1})


def _resized(bound: BoundSample, settings: set[str], lengths: Mapping[int, int], choices: Choices) -> BoundSample:
    """All axes of one length get another, and are filled by repeating their own slices in a random order."""
    data = _data(bound, settings)
    if any(math.prod(lengths.get(n, n) for n in x.shape) > MAX_VALUES for x in data.values()):
        raise RejectedError("the resized sample is too large")
    slices = {old: np.resize(choices.state.permutation(old), new) for old, new in lengths.items()}
    for name, x in data.items():
        for axis in (axis for axis, length in enumerate(x.shape) if length in lengths):
            data[name] = data[name].take(slices[x.shape[axis]], axis)
    return replace(bound, values={**bound.values, **data})


def _numbers_in(value: Any) -> list[int]:
    """The whole numbers in a value, and its length if it is a list."""
    if isinstance(value, int):
        return [value]
    if not isinstance(value, list | tuple | np.ndarray):
        return []
    if isinstance(value, list) and any(isinstance(item, np.ndarray) for item in value):
        return [number for item in value for number in _numbers_in(item)]
    array = np.asarray(value)
    return [*array.shape, *(array.ravel().tolist() if array.dtype.kind in "iu" else ())]
