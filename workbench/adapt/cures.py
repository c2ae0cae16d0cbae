"""Finding the rewrites that get one culprit past a backend."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from onnx import NodeProto

from workbench.adapt.soundness import cases_of, mistake, other_visits, tried_on
from workbench.errors import WorkbenchError, describe
from workbench.files import BUILTIN_ROOT, shown
from workbench.graph.edits.types import with_sizes_that_vary
from workbench.graph.edits.wiring import Replacement, reading, substituted
from workbench.graph.graph import FedGraph, UntypedError
from workbench.graph.observed import Observed
from workbench.graph.parts import nodes_alone
from workbench.graph.rewriting import rewrites_of, rewritten
from workbench.kit.registry import Rewrite
from workbench.localize.alone import trials, trials_alone
from workbench.localize.trial import Culprit
from workbench.measure.backend_session import BackendSession
from workbench.oracle.interpreter import BAD_VALUES
from workbench.oracle.loader import location
from workbench.oracle.protos import first_output, nested_nodes, subgraphs
from workbench.project.schema import op_name
from workbench.results.verdicts import Scope, Verdict

MAX_DEPTH = 3  # of rewrites for the nodes that a rewrite gave
MAX_SUSPECTS = 8  # of the nodes in a group, from its last one back


class Cure(NamedTuple):
    """A rewrite, and the cures that the nodes which it gives need in their turn, by position."""

    rewrite: Rewrite
    inner: Mapping[int, "Cure"] = {}

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([self.rewrite.name, *(name for each in self.inner.values() for name in each.names)]))


@dataclass
class Workshop:
    """Makes replacements for the nodes of one model. Each is checked on every visit of its node before it is used."""

    model: FedGraph
    observed: Observed
    warn: Callable[[str], None]
    mistaken: dict[tuple[Rewrite, str], bool]  # for the rewrites of a project, by op, once they have been tried
    _origins: dict[str, frozenset[Rewrite]] = field(default_factory=dict)  # by output: what has made a node

    def candidates(self, node: NodeProto, against: Sequence[str]) -> Iterator[tuple[Rewrite, Replacement]]:
        """No rewrite is applied to its own result, which would never end."""
        origin = self._origins.get(first_output(node), frozenset())
        for rewrite in rewrites_of(self.model.project, op_name(node.domain, node.op_type)):
            if (
                rewrite.against in against
                and rewrite not in origin
                and (found := self.replacement(node, Cure(rewrite)))
            ):
                yield rewrite, found

    def replacement(self, node: NodeProto, cure: Cure, opset: int | None = None) -> Replacement | None:
        file, line = location(cure.rewrite.function)
        try:
            found = rewritten(self.model, self.observed, node, cure.rewrite, opset)
        except WorkbenchError:
            raise
        except Exception as error:
            raise WorkbenchError(f"{shown(file)}:{line}: the rewrite failed: {describe(error)}") from error
        if not found or (not file.is_relative_to(BUILTIN_ROOT) and self._is_mistaken(cure.rewrite, found)):
            return None
        if mistake(self.model, self.observed, found, self.observed.visits(node), opset):
            return None
        inner = [self.replacement(found.nodes[at], each) for at, each in cure.inner.items() if at < len(found.nodes)]
        return _nested(found, [each for each in inner if each])

    def note_origin(self, replacement: Replacement, cure: Cure) -> None:
        origin = self._origins.get(first_output(replacement.node), frozenset()) | {cure.rewrite}
        self._origins |= dict.fromkeys(map(first_output, replacement.nodes), origin)

    def _is_mistaken(self, rewrite: Rewrite, found: Replacement) -> bool:
        """A project's rewrite must be right on this node for any data, and on all the cases of the op."""
        project, op = self.model.project, op_name(found.node.domain, found.node.op_type)
        if not self.mistaken.get((rewrite, op)):
            visits = [*self.observed.visits(found.node), *other_visits(self.model, self.observed, found)]
            cases = () if (rewrite, op) in self.mistaken else tried_on(project, rewrite, cases_of(project, op))
            wrong = mistake(self.model, self.observed, found, visits) or next(
                (f"in the case {case.id}, {what}" for case, what in cases if what), ""
            )
            if wrong:
                file, line = location(rewrite.function)
                self.warn(f"{shown(file)}:{line}: {rewrite.name} is not used, since it is wrong for {op}: {wrong}")
            self.mistaken[rewrite, op] = bool(wrong)
        return self.mistaken[rewrite, op]


def _nested(outer: Replacement, inner: Sequence[Replacement]) -> Replacement:
    by_output = {first_output(each.node): each.nodes for each in inner}
    nodes = [new for node in outer.nodes for new in by_output.get(first_output(node), [node])]
    return Replacement(outer.node, nodes, {name: x for each in (outer, *inner) for name, x in each.constants.items()})


@dataclass
class CureSearch:
    """Tries rewrites on the smallest graph that shows a culprit."""

    session: BackendSession
    workshop: Workshop

    def cures(self, culprit: Culprit) -> list[tuple[Sequence[NodeProto], Cure]]:
        """Each cure with the nodes of the model that are to get it. There are none if nothing helps."""
        graph, nodes = culprit.trial.graph, [site.node for site in culprit.sites]
        if culprit.scope is Scope.NODE:
            if cure := self._best(graph, nodes[:1], ["the node"]):
                return [(nodes, cure[1])]
            return self._inside(nodes[0])
        if culprit.scope is Scope.OPEN_SIZES and (everywhere := self._everywhere(graph)):
            return everywhere
        if culprit.scope is Scope.OPEN_SIZES:
            nodes = [*(node for node in graph.nodes if nodes and set(node.output) & set(nodes[0].input)), *nodes]
        cure = self._best(graph, nodes[::-1][:MAX_SUSPECTS], ["the node", "fusion", "open sizes"])
        return [(self._wired_like(cure[0]), cure[1])] if cure else []

    def passing(self, graphs: Sequence[FedGraph]) -> list[bool]:
        """A graph without nodes or inputs has been worked out altogether, and the backend has nothing to do."""
        questions, valid = {}, set()
        for index, graph in enumerate(graphs):
            with suppress(UntypedError, *BAD_VALUES):
                if any(node.op_type != "Constant" for node in graph.nodes):
                    questions[index] = graph, graph.case()
                valid.add(index)
        found = dict(zip(questions, trials(self.session, list(questions.values())), strict=True))
        return [n in valid and (n not in found or found[n].ruling.verdict is Verdict.PASS) for n in range(len(graphs))]

    def _best(
        self,
        graph: FedGraph,
        nodes: Sequence[NodeProto],
        against: Sequence[str],
        banned: frozenset[Rewrite] = frozenset(),
    ) -> tuple[NodeProto, Cure] | None:
        """The first rewrite of one of some nodes that gets the graph to pass, if need be after further rewrites."""
        options = [(node, *each) for node in nodes for each in self.workshop.candidates(node, against)]
        options = sorted(
            (each for each in options if each[1] not in banned), key=lambda each: each[1].against != against[0]
        )
        graphs = [_applied(graph, found) for *_, found in options]
        if passed := [each for each, passes in zip(options, self.passing(graphs), strict=True) if passes]:
            opened = (
                self.passing([self._with_open_sizes(_applied(graph, found), node) for node, _, found in passed])
                if passed[1:] and len(graph.nodes) == 1
                else []
            )
            node, rewrite, _ = passed[opened.index(True) if any(opened) else 0]
            return node, Cure(rewrite)
        for (node, rewrite, found), changed in zip(options, graphs, strict=True) if len(banned) < MAX_DEPTH else ():
            if inner := self._inner_cures(found, changed, banned | {rewrite}):
                whole = self.workshop.replacement(node, cure := Cure(rewrite, inner))
                if whole and self.passing([_applied(graph, whole)])[0]:
                    return node, cure
        return None

    def _inner_cures(self, found: Replacement, graph: FedGraph, banned: frozenset[Rewrite]) -> dict[int, Cure]:
        """A cure for each new node that fails alone, or none at all if one of them has no cure."""
        positions, cures = {first_output(node): at for at, node in enumerate(found.nodes)}, {}
        with suppress(UntypedError, *BAD_VALUES):
            alone = [each for each in nodes_alone(graph) if first_output(each.nodes[0]) in positions]
            for trial in trials_alone(self.session, [(each, each.case()) for each in alone]):
                if trial.fails():
                    position = positions[first_output(trial.graph.nodes[0])]
                    if not (cure := self._best(trial.graph, [found.nodes[position]], ["the node"], banned)):
                        return {}
                    cures[position] = cure[1]
        return cures

    def _inside(self, owner: NodeProto) -> list[tuple[Sequence[NodeProto], Cure]]:
        """The cures for the nodes of a branch that is not taken, which the localizer has therefore not met."""
        model, observed = self.workshop.model, self.workshop.observed
        found: list[tuple[Sequence[NodeProto], Cure]] = []
        for node in nested_nodes(node for body in subgraphs(owner) for node in body.node):
            if (visits := observed.visits(node)) and node.op_type != "Constant":
                values = {name: visits[0][name] for name in node.input if name}
                outputs = list(filter(None, node.output))
                alone = replace(
                    model, nodes=[node], values=values, outputs=outputs, constants=frozenset(observed.constant)
                )
                if not self.passing([alone])[0] and (cure := self._best(alone, [node], ["the node"])):
                    found.append(([node], cure[1]))
        return found

    def _everywhere(self, graph: FedGraph) -> list[tuple[Sequence[NodeProto], Cure]]:
        """An open size may be lost long before the node that fails for it, so these rewrites are tried on all nodes."""
        found: dict[Rewrite, list[Replacement]] = {}
        for node in self.workshop.model.nodes:
            for rewrite, replacement in self.workshop.candidates(node, ["open sizes"]):
                found.setdefault(rewrite, []).append(replacement)
        choices = [*([each] for each in found), *([list(found)] if len(found) > 1 else [])]
        graphs = [substituted(graph, [each for rewrite in choice for each in found[rewrite]]) for choice in choices]
        chosen = next((choice for choice, passes in zip(choices, self.passing(graphs), strict=True) if passes), [])
        return [([each.node for each in found[rewrite]], Cure(rewrite)) for rewrite in chosen]

    def _with_open_sizes(self, graph: FedGraph, node: NodeProto) -> FedGraph:
        """Of two rewrites, the one is better that also takes the sizes which the model leaves open."""
        first, *others = self.workshop.observed.visits(node)
        fed = {name: x for name, x in first.items() if name in graph.values and name not in graph.constants}
        return with_sizes_that_vary(graph, fed, others[-1]) if others else graph

    def _wired_like(self, node: NodeProto) -> list[NodeProto]:
        """Layers repeat, so the nodes with the same op between the same ops get the same cure."""
        nodes = self.workshop.model.nodes
        makers = {name: each.op_type for each in nodes for name in each.output}
        readers = {name: each.op_type for each in nodes for name in each.input}

        def role(each: NodeProto) -> tuple[object, ...]:
            return each.op_type, *map(makers.get, each.input), *map(readers.get, each.output)

        return [each for each in nodes if role(each) == role(node)]


def _applied(graph: FedGraph, found: Replacement) -> FedGraph:
    """In a graph that has been shrunk, the node may read other values than in the model."""
    node = next((each for each in graph.nodes if first_output(each) == first_output(found.node)), found.node)
    names = dict(zip(found.node.input, node.input, strict=False))
    return substituted(graph, [Replacement(node, [reading(each, names) for each in found.nodes], found.constants)])
