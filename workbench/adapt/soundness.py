"""Whether a rewrite gives the answers of the node that it replaces, by our kernels."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from workbench.cases.generated import GeneratedSuite, is_provable
from workbench.dtypes import dtype_of
from workbench.errors import describe
from workbench.graph.case import Case
from workbench.graph.edits.wiring import Replacement, substituted
from workbench.graph.graph import FedGraph
from workbench.graph.load import graph_of
from workbench.graph.observed import Observed, Visit
from workbench.graph.rewriting import rewritten
from workbench.kit.registry import Rewrite
from workbench.localize.overflow import is_finite
from workbench.measure.outcomes import rule
from workbench.oracle.facts import node_schema
from workbench.oracle.interpreter import BAD_VALUES
from workbench.oracle.protos import reads
from workbench.project.project import Project
from workbench.results.verdicts import SYMBOLIC, Verdict

#: A project's rewrite has no tests behind it, so it is also tried on random data of these magnitudes.
MAGNITUDES = (1e-3, 1, 10, 1e3, 1e6)
USUAL_OPSET = 17


def mistake(
    graph: FedGraph, observed: Observed, replacement: Replacement, visits: Sequence[Visit], opset: int | None = None
) -> str:
    """What a replacement gets wrong on some visits of its node, or "". Its own nodes are observed meanwhile."""
    outputs = list(filter(None, replacement.node.output))
    old = replace(graph, nodes=[replacement.node], values={}, outputs=outputs)
    feeds = [{name: visit[name] for name in reads(replacement.node) if name in visit} for visit in visits]
    observed.constant.update(replacement.constants)
    try:
        answers = observed.run(
            replace(substituted(old, [replacement]), opsets={**old.opsets, "": opset or old.opsets[""]}), feeds
        )
    except BAD_VALUES as error:
        return describe(error)
    for visit, feed, answer in zip(visits, feeds, answers, strict=True):
        case = Case("a rewrite", "", old.skeleton, feed, [visit[name] for name in outputs])
        if (ruling := rule(graph.project, case, answer, old.fed(feed))).verdict is Verdict.WRONG and not ruling.dispute:
            return ruling.detail
    return ""


def other_visits(graph: FedGraph, observed: Observed, replacement: Replacement) -> Iterator[Visit]:
    """The node on random floats of many magnitudes, wherever they give it a finite answer."""
    node, first, random = replacement.node, observed.visits(replacement.node)[0], np.random.default_rng(0)
    alone = replace(graph, nodes=[node], values=first, outputs=list(filter(None, node.output)))
    data = {n: x for n in node.input if n not in observed.constant and isinstance(x := first.get(n), np.ndarray)}
    for magnitude in (*MAGNITUDES, *(-each for each in MAGNITUDES)):
        with np.errstate(all="ignore"), suppress(*BAD_VALUES):
            drawn = {
                n: np.asarray(random.random(x.shape) * magnitude).astype(x.dtype)
                for n, x in data.items()
                if dtype_of(x).is_float
            }
            if drawn and is_finite([*drawn.values(), *(outputs := alone.run(inputs=drawn))]):
                yield {**first, **drawn, **dict(zip(alone.outputs, outputs, strict=True))}


def tried_on(project: Project, rewrite: Rewrite, cases: Iterable[Case]) -> Iterator[tuple[Case, str]]:
    """Each case that a rewrite accepts, with what it gets wrong. In the symbolic form, no input has a known size."""
    for case in cases:
        if len(case.model.graph.node) == 1 and not case.dispute:
            graph = _in_a_usual_opset(graph_of(project, case))
            observed = Observed(set(graph.constants), set(case.inputs) if case.id.endswith(SYMBOLIC) else set())
            observed.run(graph, [{}])
            if replacement := rewritten(graph, observed, graph.nodes[0], rewrite):
                wrong = mistake(graph, observed, replacement, observed.visits(graph.nodes[0]))
                yield case, wrong or substituted(graph, [replacement]).invalidity() or ""


def _in_a_usual_opset(graph: FedGraph) -> FedGraph:
    """A case has the first opset of its op's version, where a rewrite may lack ops that real models can use."""
    [node], own = graph.nodes, graph.opsets[""]
    schema = node_schema(graph.project, node, graph.opsets)
    later = ({**graph.opsets, "": opset} for opset in range(USUAL_OPSET, own, -1))
    opsets = next((each for each in later if node_schema(graph.project, node, each) is schema), graph.opsets)
    return replace(graph, opsets=opsets)


def cases_of(project: Project, op: str) -> Iterator[Case]:
    suite = GeneratedSuite(project, [op])
    return (case for unit in suite.units() if is_provable(project, op) for case in suite.cases(unit, lambda _: True))
