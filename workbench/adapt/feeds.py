"""The inputs that an adapted model is tried on."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import onnx

from workbench.cases.user_model.dimensions import dims_of
from workbench.cases.user_model.inputs import Feed, Wishes
from workbench.cases.user_model.model import SizeChoices, UserModel, nearby_sizes
from workbench.graph.graph import FedGraph
from workbench.graph.observed import Observed
from workbench.kit.values import Value
from workbench.oracle.interpreter import BAD_VALUES
from workbench.oracle.protos import known_sizes

#: For each further run, the sizes to try for an open axis: nearby ones, the least, and far larger ones.
_OTHER_SIZES: Sequence[SizeChoices] = (
    nearby_sizes,
    lambda size, step: (1, size // 2),
    lambda size, step: (max(4 * size + step, 5), 4 * size, 2 * size - step, 3 * size),
)


@dataclass
class Feeds:
    """The inputs for a model some of whose open sizes are fixed. They differ widely in their values and other sizes."""

    model: UserModel
    first: Feed
    fixed: Collection[str]

    @cached_property
    def every(self) -> list[Feed]:
        again = (self.model.taken(Wishes(dims=self.first.dims, seed=n, is_padded=n == 2)) for n in (2, 3))
        others = (
            self.model.at_other_sizes(self.first, self.fixed, sizes, seed) for seed, sizes in enumerate(_OTHER_SIZES, 4)
        )
        return [self.first, *filter(None, again), *filter(None, others)]

    def at_other_sizes(self, fed: Feed) -> Mapping[str, Value] | None:
        return next((each.values for each in self.every if each.dims != fed.dims), None)

    def names_for_unnamed_axes(self) -> dict[str, str]:
        """Axes that have the same size in every run get the same name."""
        named = {dim.dim_param for value in self.model.skeleton.graph.input for dim in value.type.tensor_type.shape.dim}
        dims = sorted(self.model.open_dims, key=lambda dim: dim not in named)
        names: dict[tuple[int, ...], str] = {}
        found = {}
        for dim in (dim for dim in dims if dim not in self.fixed):
            name = dim if dim in named else re.sub(r"\W", "_", f"size_{dim}")
            found[dim] = names.setdefault(tuple(fed.dims[dim] for fed in self.every), name)
        return {dim: name for dim, name in found.items() if dim not in named}

    def observe(self, graph: FedGraph) -> Observed:
        """A decoder's first step, with an empty cache, is among the runs, although a backend is not asked about it."""
        skeleton, feeds = self.model.skeleton, list(self.every)
        if empty := self.model.with_an_empty_cache(self.first, self.fixed):
            feeds.insert(1, empty)
        steady = {dim for dim, size in self.first.dims.items() if all(fed.dims[dim] == size for fed in feeds)}
        unvaried = steady - set(self.fixed)
        loose = {value.name for value in skeleton.graph.input if unvaried.intersection(dims_of(value.name, value.type))}
        defaults = {value.name for value in skeleton.graph.input} if skeleton.ir_version > 3 else set()
        observed = Observed(set(graph.constants) - defaults, loose, _inferred(graph))
        observed.run(graph, [fed.values for fed in feeds])
        return observed


def _inferred(graph: FedGraph) -> dict[str, Sequence[int | None]]:
    """The sizes that onnx can infer. Large weights are given as inputs, which spares copying them."""
    small = frozenset(name for name, x in graph.stored.items() if x.size <= 64)
    with suppress(onnx.shape_inference.InferenceError, *BAD_VALUES):
        types = {name: type_ for name, type_ in graph.types.items() if name in graph.values}
        found = onnx.shape_inference.infer_shapes(
            replace(graph, constants=small, types=types).model(), data_prop=True
        ).graph
        values = (*found.input, *found.value_info, *found.output)
        return {value.name: known_sizes(value.type) for value in values if value.type.tensor_type.HasField("shape")}
    return {}
