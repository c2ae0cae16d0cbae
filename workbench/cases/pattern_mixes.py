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
from workbench.graph.edits.forms import (
    EDIT_GROUPS,
    EDITS,
    name_of,
    oddly_named_nodes,
    output_axis_names,
    shared_constants,
    stacked,
    twins,
    value_info,
)
from workbench.graph.graph import FedGraph
from workbench.kit.registry import Pattern
from workbench.oracle.interpreter import BAD_VALUES
from workbench.results.verdicts import CONST, SYMBOLIC

OLD_OPSET = "old opset"
#: The edits that give a rewrite no reason to hold back. Any other may act as a near miss does.
_HARMLESS = (shared_constants, twins, stacked, oddly_named_nodes, value_info, output_axis_names)
#: onnxruntime holds a constant apart from the graph above 127 bytes, and onnx's own tools above 1,024.
LARGE_LENGTHS, LARGE_BYTES = (264, 36), 127
MAX_ELEMENTS = 2**15


def mixes(
    pattern: Pattern, written: Mapping[str, BuiltPattern], taken: Mapping[str, Collection[str]], oldest: int
) -> Iterator[tuple[str, str, BuiltPattern]]:
    """Samples and their forms, among which each valid pair of near misses, edits, dtypes and forms occurs.

    `written` has the plain sample and each near miss, and `taken` the near misses that it takes to reach each. The
    pairs that stop no rewrite get samples of their own, in which it can still take place. The `oldest` opset in
    which the pattern's ops differ counts as a form.
    """
    plain = written[PLAIN]
    misses = [name for name, each in written.items() if name != PLAIN and each.builder.opset == plain.builder.opset]
    dtypes = list(dict.fromkeys([*pattern.dtypes, *(["float16"] if pattern.dtypes[0] == "float32" else [])]))
    most = 3 if len(misses) < 9 else 4  # near misses in one sample. Each may stop a rewrite before it meets the others.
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
        opset = oldest if OLD_OPSET in row else plain.builder.opset
        built = _variant(pattern, plain, opset, dtype, takes=names.__contains__)
        return built if built and all(map(built.builder.near_misses.get, names)) else None

    def fits(row: frozenset[str]) -> bool:
        is_allowed = len(row.intersection(misses)) <= most and not any(pair <= row for pair in rivals)
        return is_allowed and bool(unedited(row.difference(edits)))

    opsets = [OLD_OPSET] if oldest < plain.builder.opset else []
    harmless = [*dtypes[1:][-1:], *opsets, *(name for name, edit in edits.items() if edit in _HARMLESS)]
    not_tried_alone = [(dtypes[0], name) for name in harmless if name in edits and name not in EDITS]
    rows = [*covering([dtypes[0], *harmless], [*combinations(harmless, 2), *not_tried_alone], fits)]
    # Among near misses, twins stand in for shared constants, since optimizers merge their equal ones.
    every = [*misses, *dtypes[1:], *opsets, SYMBOLIC, *(name for name in edits if edits[name] is not shared_constants)]
    rows += covering(every, (pair for pair in combinations(every, 2) if not set(pair) <= set(harmless)), fits)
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
            built = _variant(
                pattern, plain, plain.builder.opset, pattern.dtypes[0], resize=lambda size, to=sizes: to.get(size, size)
            )
            if built and any(x.nbytes > LARGE_BYTES and new in x.shape for x in built.graph.stored.values()):
                return built
    return None


def _variant(pattern: Pattern, plain: BuiltPattern, opset: int, dtype: str, **variation: Any) -> BuiltPattern | None:
    with suppress(*BAD_VALUES, TypeError), np.errstate(all="ignore"):
        builder, outputs = build_pattern(plain.graph.project, pattern, opset, dtype, seed=pattern.name, **variation)
        if _is_sound(graph := builder.graph(outputs), plain.graph):
            return BuiltPattern(graph, builder)
    return None


def _is_sound(graph: FedGraph, plain: FedGraph) -> bool:
    """Whether a graph that nobody wrote is valid, has a clear answer, and is no more of an edge case than `plain`."""
    try:
        outputs, dispute = graph.solve()
    except BAD_VALUES:
        return False
    return not (dispute or graph.invalidity() or edge_traits(graph, outputs) - edge_traits(plain, ()))
