"""Cases for patterns: graphs of a few nodes that exporters write or optimizers rewrite, and their near misses."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

import numpy as np

from workbench.cases.built_pattern import PLAIN, BuiltPattern, build_pattern
from workbench.cases.history import AGAIN, run_again, with_history
from workbench.cases.pattern_mixes import mixes, with_large_constants
from workbench.dtypes import COMMON, dtype_rank
from workbench.graph.builder import InexpressibleError
from workbench.graph.case import Case
from workbench.graph.declarations import declare
from workbench.graph.describe import case_traits
from workbench.graph.edits.forms import EDITS, name_of, unknown_shapes
from workbench.kit.registry import Pattern
from workbench.kit.sample import checked_name
from workbench.oracle.loader import load_marked
from workbench.oracle.protos import dtypes_in, known_sizes, model_nodes
from workbench.project.policy import USUAL_OPSET
from workbench.project.project import Project
from workbench.results.verdicts import CONST, PATTERN, RUNTIME, SYMBOLIC, CaseId

DECLARED, BLANK = "declared-shapes", "blank-names"


def patterns(project: Project) -> dict[str, Pattern]:
    """By their full names. A project's pattern replaces a built-in one of the same name."""
    return {PATTERN + found.name: found for found in load_marked(project, "test_graphs/patterns", Pattern)}


def pattern_cases(project: Project, name: str, wanted: Callable[[str], bool] = lambda _: True) -> Iterator[Case]:
    for sample, form, built in _without_repeats(_plan(project, patterns(project)[name])):
        case_id = CaseId(name, built.builder.opset, sample, built.builder.dtype.name, form)
        if (graph := built.in_form(form)) and wanted(str(case_id)):
            dtypes = {dtype.name for dtype in dtypes_in(list(built.builder.values.values()))}
            uses = sorted(dtypes - {case_id.dtype, *COMMON}, key=dtype_rank)
            case = graph.case(str(case_id), name)
            case = replace(case, uses=tuple(uses), traits=case_traits(graph, case.expected))
            if sample == DECLARED:
                _declare_shapes(case)
            if sample == f"{PLAIN}+{AGAIN}":
                case = run_again(case, graph)
            yield with_history(case, graph) if form == SYMBOLIC else case


def _without_repeats(plan: Iterator[tuple[str, str, BuiltPattern]]) -> Iterator[tuple[str, str, BuiltPattern]]:
    """A near miss may have no effect beside another, so that a mix comes out as an earlier sample."""
    seen: set[object] = set()
    for sample, form, built in plan:
        graph = built.graph
        values = ((x.shape, x.tobytes()) for x in graph.values.values() if isinstance(x, np.ndarray))
        content = graph.skeleton.SerializeToString(), frozenset(graph.constants), graph.notation, form, *values
        if "+" not in sample or sample.endswith(f"+{AGAIN}") or content not in seen:
            yield sample, form, built
        seen.add(content)


def _plan(project: Project, pattern: Pattern) -> Iterator[tuple[str, str, BuiltPattern]]:
    """The samples and forms worth running. Each case differs in one way from the plain one, which comes first."""
    opsets = _opsets(pattern, project.profile.usual_opset)
    taken: dict[str, tuple[str, ...]] = {PLAIN: ()}  # a near miss comes with those that lead to its being offered

    def build(sample: str, opset: int, dtype: str = pattern.dtypes[0]) -> BuiltPattern:
        takes = taken[sample].__contains__
        builder, outputs = build_pattern(project, pattern, opset, dtype, seed=pattern.name, takes=takes)
        return BuiltPattern(builder.graph(outputs), builder)

    def in_first_opset(sample: str, dtype: str = pattern.dtypes[0]) -> BuiltPattern:
        for opset in opsets[:-1]:
            with suppress(InexpressibleError):
                return build(sample, opset, dtype)
        return build(sample, opsets[-1], dtype)

    plain = in_first_opset(PLAIN)
    yield from ((PLAIN, form, plain) for form in (CONST, RUNTIME, SYMBOLIC))
    yield from ((PLAIN, CONST, in_first_opset(PLAIN, dtype)) for dtype in pattern.dtypes[1:])
    oldest = plain.builder.opset
    for opset in opsets:
        with suppress(InexpressibleError):
            if opset != plain.builder.opset and _versions(other := build(PLAIN, opset)) != _versions(plain):
                oldest = min(oldest, opset)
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
    if not plain.in_form(SYMBOLIC):  # which would have a history
        yield f"{PLAIN}+{AGAIN}", CONST, plain
    if large := with_large_constants(pattern, plain):
        yield f"{PLAIN}+large-constants", CONST, large
    if (unknown := unknown_shapes(plain.graph, plain.builder.values)) and not unknown.invalidity():
        yield f"{PLAIN}+{name_of(unknown_shapes)}", CONST, replace(plain, graph=unknown)
    yield from mixes(pattern, written, taken, oldest)


def _twisted(written: Mapping[str, BuiltPattern]) -> Iterator[tuple[str, BuiltPattern]]:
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


def _has_open_outputs(built: BuiltPattern) -> bool:
    outputs = [built.builder.values[name] for name in built.graph.outputs]
    return any(None in known_sizes(output.type) for output in built.graph.model(outputs).graph.output)


def _declare_shapes(case: Case) -> None:
    """Exporters state the sizes that they saw, even where inference finds none, and some rewrites wait for that."""
    for output, expected in zip(case.model.graph.output, case.expected, strict=True):
        if isinstance(expected, np.ndarray):
            output.ClearField("type")
            declare(output.type, expected)


def _versions(built: BuiltPattern) -> list[object]:
    """An opset in which none of a graph's ops has changed has nothing new to show."""
    catalogue = built.graph.project.catalogue
    nodes = (node for node in model_nodes(built.graph.skeleton) if not node.domain)
    return [catalogue[node.op_type].schema_at(built.builder.opset) for node in nodes]
