"""Running a pattern's function, and the forms of the graph that it writes."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

import numpy as np
from onnx import TypeProto

from workbench.dtypes import DTYPES
from workbench.graph.builder import GraphBuilder, as_wires
from workbench.graph.declarations import declare
from workbench.graph.graph import FedGraph
from workbench.kit.draw import Draw, Stream
from workbench.kit.registry import Pattern
from workbench.project.project import Project
from workbench.results.verdicts import RUNTIME, SYMBOLIC

PLAIN = "plain"

_STREAM = Stream()


@dataclass(frozen=True)
class BuiltPattern:
    """One graph of a pattern, in its const form, and the builder that knows its inner values and near misses."""

    graph: FedGraph
    builder: GraphBuilder

    def in_form(self, form: str) -> FedGraph | None:
        """None when that form would be no different, or not valid."""
        if form == RUNTIME:
            fed = replace(self.graph, constants=frozenset())
            # onnx's checker rejects a Resize to sizes of unknown length, and a backend may rely on that checker.
            return fed if self.graph.constants and not fed.invalidity() else None
        if form == SYMBOLIC and not self.graph.types:
            types = dict(self._open_types())
            return replace(self.graph, types=types) if types and self._takes_other_batches(types) else None
        return self.graph

    def _takes_other_batches(self, inputs: Collection[str]) -> bool:
        """No real model leaves open a length that a weight or a Reshape fixes. A pattern that opens more knows best."""
        if any(self.builder.inputs[name] > 1 for name in inputs):
            return True
        try:
            self.graph.fed({name: np.repeat(self.builder.values[name], 2, axis=0) for name in inputs}).run()
        except (ValueError, IndexError):
            return False
        return True

    def _open_types(self) -> Iterator[tuple[str, TypeProto]]:
        """An input whose first axis is not the first input's batch keeps its shape, unless the pattern opens more."""
        inputs = {name: count for name, count in self.builder.inputs.items() if count and name in self.graph.values}
        shapes = {name: np.shape(self.builder.values[name]) for name in inputs}
        first = next(iter(shapes.values()), ())
        for name, shape in shapes.items():
            if shape and (inputs[name] > 1 or (len(shape), shape[0]) == (len(first), *first[:1])):
                dims = [f"d{axis}_{size}" if axis < inputs[name] else size for axis, size in enumerate(shape)]
                declare(type_ := TypeProto(), self.builder.values[name], dims)
                yield name, type_


def build_pattern(
    project: Project,
    pattern: Pattern,
    opset: int,
    dtype: str,
    *,
    seed: str,
    takes: Callable[[str], bool] = lambda _: False,
    resize: Callable[[int], int] = lambda size: size,
    inlines: bool = False,
) -> tuple[GraphBuilder, list[str]]:
    """A pattern's builder and the names of its outputs, with the near misses that `takes` accepts and data from `seed`.

    Raises InexpressibleError if the opset or dtype cannot express it. Near misses taken together, or other sizes, may
    give an invalid graph, for which a kernel raises whatever it meets.
    """
    _STREAM.restart(seed)
    draw = Draw(pattern.name, opset, DTYPES[dtype], lambda _: (), _STREAM)
    builder = GraphBuilder(project, draw, opset, takes, resize, inlines)
    return builder, [wire.name for wire in as_wires(pattern.function(builder))]
