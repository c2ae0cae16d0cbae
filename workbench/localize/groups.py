"""What fails in a model beyond its single nodes: groups of nodes, and open sizes."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from onnx import NodeProto

from workbench.graph.edits.types import open_inputs, with_fixed_sizes, with_sizes_that_vary
from workbench.graph.graph import FedGraph
from workbench.graph.parts import Parts
from workbench.kit.values import Value
from workbench.localize.alone import trials
from workbench.localize.node_passes import FEWER_NODES
from workbench.localize.shrink import Shrinker
from workbench.localize.sites import Site, sites_of
from workbench.localize.trial import Culprit, Trial
from workbench.measure.backend_session import BackendSession
from workbench.oracle.protos import first_output, reads
from workbench.results.verdicts import Scope, Verdict

MAX_GROUPS = 8


class GroupSearch:
    """Cuts out what is known to fail, and searches the rest until that runs.

    Parts are cut with fixed sizes, since an open size on one side of a cut would not fit the other side. Open sizes are
    tried last.
    """

    def __init__(self, session: BackendSession, model: FedGraph, judges: bool) -> None:
        self._session, self._model, self._judges = session, model, judges
        self._parts = Parts(with_fixed_sizes(model))
        self._sites = {first_output(site.node): site for site in sites_of(model.nodes)}
        self._cut: set[int] = set()  # the positions of nodes

    def search(
        self, suspects: Sequence[Culprit], other_inputs: Callable[[], Mapping[str, Value] | None]
    ) -> list[Culprit]:
        """All the culprits. `suspects` fail alone, and `other_inputs` have other sizes than the model's own."""
        is_open = bool(open_inputs(self._model))
        if is_open and not self._failing(self._parts, ()):
            return self._open_sizes(None)
        self._cut = _roots(suspects)
        groups: list[Culprit] = []
        while failing := self._failing(self._parts, self._cut):
            groups.append(self._shrunk(failing))
            if len(groups) == MAX_GROUPS or not groups[-1].sites:
                return [*suspects, *groups]
        return [*self._confirmed(suspects), *groups, *(self._open_sizes(other_inputs()) if is_open else ())]

    def _shrunk(self, failing: Trial) -> Culprit:
        """Layers repeat, so every node that is wired like the last of a group is cut out with it."""
        smallest = Shrinker(self._session, failing).shrink(FEWER_NODES)
        sites = self._sites_in(smallest.graph)
        makers = {name: node.op_type for node in self._model.nodes for name in node.output}

        def role(node: NodeProto) -> Hashable:
            return node.op_type, *map(makers.get, node.input)

        self._cut |= {site.root for site in self._sites.values() if sites and role(site.node) == role(sites[-1].node)}
        return Culprit(Scope.NODE if len(sites) == 1 else Scope.GROUP, sites, smallest)

    def _confirmed(self, suspects: Sequence[Culprit]) -> list[Culprit]:
        """The nodes that fail in their place too. A backend may fold or fuse away a node that it cannot run alone."""
        by_op: dict[tuple[str, ...], list[Culprit]] = {}
        for suspect in suspects:
            by_op.setdefault(suspect.ops, []).append(suspect)
        confirmed = list(suspects)
        for alike in by_op.values():
            others = [each for each in confirmed if each.ops != alike[0].ops]
            if not self._failing(self._parts, cut := self._cut - (_roots(alike) - _roots(others))) and cut != self._cut:
                confirmed, self._cut = others, cut
        return confirmed

    def _open_sizes(self, other_inputs: Mapping[str, Value] | None) -> list[Culprit]:
        """The first node at which the model fails with its sizes left open, if it does."""
        model, cut, lost = self._model, set(self._cut), set[str]()
        if cut and other_inputs:
            model = with_sizes_that_vary(model, self._parts.values, Parts(model.fed(other_inputs)).values)
        for position, node in enumerate(model.nodes):
            # Behind a cut, a value is fed with the sizes that it had, unless a second run shows which of them are open.
            is_fixed = position in self._cut and (not other_inputs or self._parts.is_known(first_output(node)))
            if is_fixed or not lost.isdisjoint(reads(node)):
                cut.add(position)
                lost.update(node.output)
        if not (failing := self._failing(parts := Parts(model), cut)):
            return []
        nodes, runs, fails = failing.graph.nodes, 0, len(failing.graph.nodes)
        is_dear = self._session.batch_size > 1 or failing.ruling.verdict is Verdict.TIMEOUT  # a build or a wait a step
        for _ in range(0 if is_dear else len(nodes).bit_length()):
            if fails - runs > 1:
                shorter = self._failing_part(parts, nodes[: (middle := (runs + fails) // 2)])
                runs, fails, failing = (runs, middle, shorter) if shorter else (middle, fails, failing)
        sites = [self._sites[first_output(nodes[fails - 1])]] if fails - runs == 1 else []
        return [Culprit(Scope.OPEN_SIZES, sites, failing)]

    def _failing(self, parts: Parts, cut: Iterable[int]) -> Trial | None:
        cut = set(cut)
        return self._failing_part(parts, [node for at, node in enumerate(self._model.nodes) if at not in cut])

    def _failing_part(self, parts: Parts, nodes: Sequence[NodeProto]) -> Trial | None:
        """A part without inputs is not asked about, since some backends take no such model."""
        graph = parts.of(nodes)
        if not graph.nodes or (graph.constants.issuperset(graph.values) and len(nodes) < len(self._model.nodes)):
            return None
        [trial] = trials(self._session, [(graph, graph.case())])
        return trial if trial.fails(self._judges) else None

    def _sites_in(self, graph: FedGraph) -> list[Site]:
        nodes = [node for node in graph.nodes if node.op_type != "Constant"] or graph.nodes
        return [self._sites[first_output(node)] for node in nodes]


def _roots(culprits: Iterable[Culprit]) -> set[int]:
    return {site.root for culprit in culprits for site in culprit.sites}
