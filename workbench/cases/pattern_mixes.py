"""The samples of a pattern that differ from the plain one in several ways, since faults sit where conditions meet."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from typing import Any

import numpy as np

from workbench.cases.built_pattern import PLAIN, BuiltPattern, build_pattern
from workbench.cases.covering import covering
from workbench.graph.edges import edge_traits
from workbench.graph.edits.forms import EDIT_GROUPS, EDITS, kept_values, name_of
from workbench.graph.graph import Graph
from workbench.kit.registry import Pattern
from workbench.oracle.interpreter import BAD_VALUES
from workbench.results.verdicts import CONST, SYMBOLIC

#: onnxruntime holds a constant apart from the graph above 127 bytes, and onnx's own tools above 1,024.
LARGE_LENGTHS, LARGE_BYTES = (264, 36), 127
MAX_ELEMENTS = 2**15


def mixes(
    pattern: Pattern, written: Mapping[str, BuiltPattern], taken: Mapping[str, Collection[str]]
) -> Iterator[tuple[str, str, BuiltPattern]]:
    """Samples and their forms, among which each valid pair of near misses, edits, dtypes and open sizes occurs.

    `written` has the plain sample and each near miss, and `taken` the near misses that it takes to reach each. The
    pairs without a near miss get samples of their own, in which the rewrite can still take place.
    """
    plain = written[PLAIN]
    misses = [name for name, each in written.items() if name != PLAIN and each.builder.opset == plain.builder.opset]
    dtypes = list(dict.fromkeys([*pattern.dtypes, *(["float16"] if pattern.dtypes[0] == "float32" else [])]))
    most = max(3, len(misses) // 2)  # near misses in one sample. Each may stop a rewrite before it meets the others.
    edits = {name_of(edit): edit for group in EDIT_GROUPS for edit in group if edit(plain.graph, plain.builder.values)}
    groups = [dtypes, *([name_of(edit) for edit in group] for group in EDIT_GROUPS)]
    rivals = {frozenset(pair) for group in groups for pair in combinations(group, 2)}
    rivals.update(*(each.builder.rivals for each in written.values()))

    @cache
    def unedited(row: frozenset[str]) -> BuiltPattern | None:
        if SYMBOLIC in row:
            built = unedited(row - {SYMBOLIC})
            return replace(built, graph=graph) if built and (graph := built.in_form(SYMBOLIC)) else None
        names = {name for miss in row.intersection(misses) for name in taken[miss]}
        dtype = next(iter(row.intersection(dtypes)), pattern.dtypes[0])
        built = _variant(pattern, plain, dtype, takes=names.__contains__)
        return built if built and all(map(built.builder.near_misses.get, names)) else None

    def fits(row: frozenset[str]) -> bool:
        is_allowed = len(row.intersection(misses)) <= most and not any(pair <= row for pair in rivals)
        return is_allowed and bool(unedited(row.difference(edits)))

    others = [*dtypes[1:], SYMBOLIC, *edits]
    # Keeping a value stops a rewrite as a near miss does. Most edits are tried alone in the first dtype already.
    harmless = [name for name in (*dtypes[1:][-1:], SYMBOLIC, *edits) if name != name_of(kept_values)]
    untried = [(dtypes[0], name) for name in harmless if name in edits.keys() - EDITS.keys()]
    rows = [*covering([dtypes[0], *harmless], [*combinations(harmless, 2), *untried], fits)]
    pairs = (pair for pair in combinations([*misses, *others], 2) if not set(pair) <= set(harmless))
    rows += covering([*misses, *others], pairs, fits)
    for row in rows:
        built = unedited(frozenset(row).difference(edits))
        assert built
        graph, parts = built.graph, [name for name in row if name in misses] or [PLAIN]
        for name in filter(edits.__contains__, row):
            if edited := edits[name](graph, built.builder.values):
                graph, parts = edited, [*parts, name]
        if parts[1:] and _is_sound(graph, plain.graph):
            yield "+".join(parts), SYMBOLIC if SYMBOLIC in row else CONST, replace(built, graph=graph)


def with_large_constants(pattern: Pattern, plain: BuiltPattern) -> BuiltPattern | None:
    """One length grows until a weight is too large for runtimes to handle as they do a small one."""
    shapes = [x.shape for x in plain.builder.values.values() if isinstance(x, np.ndarray)]
    lengths = {size for x in plain.graph.stored.values() if x.dtype != np.int64 for size in x.shape if size > 1}
    for new, old in product(LARGE_LENGTHS, sorted(lengths)):
        sizes = {size: new if size == old else size for shape in shapes for size in shape}
        if max(np.prod([sizes[size] for size in shape]) for shape in shapes) <= MAX_ELEMENTS:
            built = _variant(pattern, plain, pattern.dtypes[0], resize=lambda size, to=sizes: to.get(size, size))
            if built and any(x.nbytes > LARGE_BYTES and new in x.shape for x in built.graph.stored.values()):
                return built
    return None


def _variant(pattern: Pattern, plain: BuiltPattern, dtype: str, **variation: Any) -> BuiltPattern | None:
    with suppress(*BAD_VALUES, TypeError), np.errstate(all="ignore"):
        project, opset = plain.graph.project, plain.builder.opset
        builder, outputs = build_pattern(project, pattern, opset, dtype, seed=pattern.name, **variation)
        if _is_sound(graph := builder.graph(outputs), plain.graph):
            return BuiltPattern(graph, builder)
    return None


def _is_sound(graph: Graph, plain: Graph) -> bool:
    """Whether a graph that nobody wrote is valid, has a clear answer, and is no more of an edge case than `plain`."""
    try:
        outputs, dispute = graph.solve()
    except BAD_VALUES:
        return False
    return not (dispute or graph.invalidity() or edge_traits(graph, outputs) - edge_traits(plain, ()))
