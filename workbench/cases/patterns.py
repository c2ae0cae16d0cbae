"""Cases for patterns: graphs of a few nodes that exporters write or optimizers rewrite, and their near misses."""

from collections.abc import Callable

from workbench.cases.graph_builder import GraphBuilder, as_wires
from workbench.dtypes import DTYPES
from workbench.kit.draw import Draw, Stream
from workbench.kit.registry import Pattern
from workbench.oracle.loader import load_marked
from workbench.project.project import Project
from workbench.results.verdicts import PATTERN

_STREAM = Stream()


def patterns(project: Project) -> dict[str, Pattern]:
    """By their full names. A project's pattern replaces a built-in one of the same name."""
    return {PATTERN + found.name: found for found in load_marked(project, "test_graphs/patterns", Pattern)}


def build_pattern(
    project: Project,
    pattern: Pattern,
    opset: int,
    dtype: str,
    *,
    seed: str,
    takes: Callable[[str], bool] = lambda _: False,
    resize: Callable[[int], int] = lambda size: size,
) -> tuple[GraphBuilder, list[str]]:
    """A pattern's graph and the names of its outputs, with the near misses that `takes` accepts and data from `seed`.

    Raises InexpressibleError if the opset or dtype cannot express it. Near misses taken together, or other sizes, may
    give an invalid graph, for which a kernel raises whatever it meets.
    """
    _STREAM.restart(seed)
    builder = GraphBuilder(
        project, Draw(pattern.name, opset, DTYPES[dtype], lambda _: (), _STREAM), opset, takes, resize
    )
    return builder, [wire.name for wire in as_wires(pattern.function(builder))]
