"""Cases for patterns: graphs of a few nodes that exporters write or optimizers rewrite, and their near misses."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
from onnx import TypeProto

from workbench.dtypes import COMMON, DTYPES, dtype_rank
from workbench.graph.builder import GraphBuilder, InexpressibleError, as_wires
from workbench.graph.case import Case
from workbench.graph.declarations import declare
from workbench.graph.describe import case_traits
from workbench.graph.edits.forms import EDITS
from workbench.graph.graph import Graph
from workbench.kit.draw import Draw, Stream
from workbench.kit.registry import Pattern
from workbench.kit.sample import checked_name
from workbench.oracle.loader import load_marked
from workbench.oracle.protos import dtypes_in, known_sizes, model_nodes
from workbench.project.policy import USUAL_OPSET
from workbench.project.project import Project
from workbench.results.verdicts import CONST, PATTERN, RUNTIME, SYMBOLIC, CaseId

PLAIN, DECLARED, BLANK = "plain", "declared-shapes", "blank-names"

_STREAM = Stream()


@dataclass(frozen=True)
class _Built:
    """One graph of a pattern, in its const form, and the builder that knows its inner values and near misses."""

    graph: Graph
    builder: GraphBuilder

    def in_form(self, form: str) -> Graph | None:
        """None when that form would be no different, or not valid."""
        if form == RUNTIME:
            fed = replace(self.graph, constants=frozenset())
            # onnx's checker rejects a Resize to sizes of unknown length, and a backend may rely on that checker.
            return fed if self.graph.constants and not fed.invalidity() else None
        if form == SYMBOLIC:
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


def pattern_cases(project: Project, name: str, wanted: Callable[[str], bool] = lambda _: True) -> Iterator[Case]:
    for sample, form, built in _plan(project, patterns(project)[name]):
        case_id = CaseId(name, built.builder.opset, sample, built.builder.dtype.name, form)
        if (graph := built.in_form(form)) and wanted(str(case_id)):
            dtypes = {dtype.name for dtype in dtypes_in(list(built.builder.values.values()))}
            uses = sorted(dtypes - {case_id.dtype, *COMMON}, key=dtype_rank)
            case = graph.case(str(case_id), name)
            case = replace(case, uses=tuple(uses), traits=case_traits(graph, case.expected))
            if sample == DECLARED:
                _declare_shapes(case)
            yield case


def _plan(project: Project, pattern: Pattern) -> Iterator[tuple[str, str, _Built]]:
    """The samples and forms worth running. Each case differs in one way from the plain one, which comes first."""
    opsets = _opsets(pattern, project.profile.usual_opset)
    taken: dict[str, tuple[str, ...]] = {PLAIN: ()}  # a near miss comes with those that lead to its being offered

    def build(sample: str, opset: int, dtype: str = pattern.dtypes[0]) -> _Built:
        takes = taken[sample].__contains__
        builder, outputs = build_pattern(project, pattern, opset, dtype, seed=pattern.name, takes=takes)
        return _Built(builder.graph(outputs), builder)

    def in_first_opset(sample: str, dtype: str = pattern.dtypes[0]) -> _Built:
        for opset in opsets[:-1]:
            with suppress(InexpressibleError):
                return build(sample, opset, dtype)
        return build(sample, opsets[-1], dtype)

    plain = in_first_opset(PLAIN)
    yield from ((PLAIN, form, plain) for form in (CONST, RUNTIME, SYMBOLIC))
    yield from ((PLAIN, CONST, in_first_opset(PLAIN, dtype)) for dtype in pattern.dtypes[1:])
    for opset in opsets:
        with suppress(InexpressibleError):
            if opset != plain.builder.opset and _versions(other := build(PLAIN, opset)) != _versions(plain):
                yield PLAIN, CONST, other

    near_misses, written = list(plain.builder.near_misses), {PLAIN: plain}
    taken |= {name: (name,) for name in near_misses}
    for sample in near_misses:  # a near miss may offer further ones, which join the list
        if checked_name(sample) in (PLAIN, DECLARED, *EDITS):
            raise ValueError(f'every pattern has a sample "{sample}", so a near miss needs another name')
        built = written[sample] = in_first_opset(sample)
        further = [name for name in built.builder.near_misses if name not in near_misses]
        near_misses += further
        taken |= {name: (*taken[sample], name) for name in further}
        yield from ((sample, form, built) for form in ((CONST, SYMBOLIC) if pattern.symbolic else (CONST,)))
    yield from ((sample, CONST, built) for sample, built in _twisted(written))
    if _has_open_outputs(plain):
        yield DECLARED, CONST, plain


def _twisted(written: Mapping[str, _Built]) -> Iterator[tuple[str, _Built]]:
    """The twists of the plain sample, and with blank names each near miss that leaves out something new."""
    plain = written[PLAIN]
    for sample, twist in EDITS.items():
        graph = twist(plain.graph, plain.builder.values)
        if graph and not any(graph.nodes == built.graph.nodes for built in written.values() if built is not plain):
            yield sample, replace(plain, graph=graph)
    seen: set[tuple[object, ...]] = set()
    for sample, built in written.items():
        if graph := EDITS[BLANK](built.graph, built.builder.values):
            changed = (new for new, old in zip(graph.nodes, built.graph.nodes, strict=True) if new != old)
            kinds = {(node.op_type, *map(bool, [*node.input, *node.output])) for node in changed}
            if sample != PLAIN and kinds - seen:
                yield f"{sample}-{BLANK}", replace(built, graph=graph)
            seen |= kinds


def _opsets(pattern: Pattern, usual: int) -> list[int]:
    """A project's usual opset goes before ours, unless it is older than both opset 13 and all of the pattern's own."""
    is_moved = pattern.opsets[0] == USUAL_OPSET and usual >= min(13, *pattern.opsets)
    return list(dict.fromkeys([usual, *pattern.opsets] if is_moved else pattern.opsets))


def _has_open_outputs(built: _Built) -> bool:
    outputs = [built.builder.values[name] for name in built.graph.outputs]
    return any(None in known_sizes(output.type) for output in built.graph.model(outputs).graph.output)


def _declare_shapes(case: Case) -> None:
    """Exporters state the sizes that they saw, even where inference finds none, and some rewrites wait for that."""
    for output, expected in zip(case.model.graph.output, case.expected, strict=True):
        if isinstance(expected, np.ndarray):
            output.ClearField("type")
            declare(output.type, expected)


def _versions(built: _Built) -> list[object]:
    """An opset in which none of a graph's ops has changed has nothing new to show."""
    catalogue = built.graph.project.catalogue
    nodes = (node for node in model_nodes(built.graph.skeleton) if not node.domain)
    return [catalogue[node.op_type].schema_at(built.builder.opset) for node in nodes]
