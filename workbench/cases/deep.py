"""Deep samples: the many sizes, values and combinations that are each tried in one version of an op."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace

import numpy as np

from workbench.cases.node_case import Draft
from workbench.cases.run_recipe import drawn
from workbench.graph.bind_sample import BoundSample, place
from workbench.kit.draw import Draw, Stream
from workbench.kit.registry import DeepRecipe, Recipe
from workbench.kit.sample import Sample
from workbench.kit.tolerance import EXACT
from workbench.oracle.facts import is_setting
from workbench.oracle.loader import load_marked, reference_kernels
from workbench.project.catalogue import Op
from workbench.project.project import Project
from workbench.project.schema import Schema

_STREAM = Stream()
_SHRINKING = np.float32(2**-132)  # it makes anything below 64 subnormal, and leaves a dozen bits of ordinary data


def deep_recipes(project: Project, op: str) -> list[DeepRecipe]:
    return [recipe for recipe in load_marked(project, "test_graphs/recipes", DeepRecipe, op) if recipe.op == op]


def subnormal_recipes(project: Project, op: Op, ordinary: Recipe) -> list[DeepRecipe]:
    """A recipe that shrinks the data of an op's first sample to subnormal size, if the op is a standard and exact one.

    An op that rounds gets none, since it may read such data as zero.
    """
    kernels = reference_kernels(project).of(op.name)
    is_exact = all(kernel.tolerance is EXACT and not kernel.judge for kernel in kernels)
    if not (op.is_standard and kernels and is_exact) or op.domain or ordinary.settings_only:
        return []

    def subnormal(draw: Draw) -> Iterator[Sample]:
        schema, first = op.schema_at(draw.version), next(ordinary.function(draw), None)
        if not (schema and first) or any(each.type == "graph" for each in schema.attributes.values()):
            return
        sample = copy(first)
        sample.name = "subnormal"
        sample.inputs = tuple(
            np.asarray(x * _SHRINKING) if _is_float32(x) and not is_setting(project, schema, index) else x  # type: ignore[operator]
            for index, x in enumerate(first.inputs)
        )
        if any(x is not given for x, given in zip(sample.inputs, first.inputs, strict=True)):
            yield sample

    return [DeepRecipe(op.name, subnormal, ("float32",))]


def _is_float32(x: object) -> bool:
    return isinstance(x, np.ndarray) and x.dtype == np.float32


def bind_deep_samples(
    project: Project, op: Op, schema: Schema, ordinary: Recipe, recipes: Iterable[DeepRecipe]
) -> Iterator[Draft]:
    """The deep samples for which this is the first version, from the usual opset's on, that can express them."""
    usual = max((each.version for each in op.live_schemas if each.version <= project.profile.usual_opset), default=0)
    if schema.version < usual:
        return
    earlier = [each for each in op.live_schemas if usual <= each.version < schema.version]
    dtypes = schema.dtypes(ordinary.varies)
    for recipe in recipes:
        names: list[str] = []
        for dtype in [each for each in dtypes if each.name in recipe.dtypes] if recipe.dtypes else dtypes[:1]:
            samples = drawn(recipe.function, Draw(op.name, schema.version, dtype, schema.allowed, _STREAM), names)
            names = [sample.name for sample in samples]
            for sample in samples:
                if not any(_bind(sample, op, each) for each in earlier) and (placed := _bind(sample, op, schema)):
                    yield Draft(project, op, schema, dtype, sample, placed, ordinary.settings_only)


def _bind(sample: Sample, op: Op, schema: Schema) -> BoundSample | None:
    """A None at the end of a sample's inputs stays in the node as an empty name, as some exporters write it."""
    if not (placed := place(sample, op, schema)) or (blanks := len(sample.inputs) - len(placed.inputs)) <= 0:
        return placed
    return replace(placed, inputs=placed.inputs + ("",) * blanks) if schema.input_at(len(sample.inputs) - 1) else None
