"""One attempt at a model, with some of its open sizes fixed or none: ask, rewrite what fails, and ask again."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from onnx import NodeProto

from workbench.adapt.cures import Cure, CureSearch, Workshop
from workbench.adapt.feeds import Feeds
from workbench.adapt.model_file import EXTRAS, Adapted, write_adapted
from workbench.adapt.proof import Proof, case_for, prove
from workbench.adapt.whole_model import OPSETS, folded, in_opset, whole_edits, with_functions_inlined
from workbench.cases.user_model.inputs import Feed
from workbench.graph.declarations import OPSET_BESIDE_OTHER_DOMAINS
from workbench.graph.edits.wiring import Replacement, substituted
from workbench.graph.graph import FedGraph
from workbench.graph.rewriting import MAX_FOLDED
from workbench.kit.registry import Rewrite
from workbench.localize.diagnose import Localizer
from workbench.localize.together import together
from workbench.localize.trial import Culprit
from workbench.measure.backend_session import BackendSession
from workbench.oracle.interpreter import BAD_VALUES, label
from workbench.oracle.protos import dtypes_in
from workbench.results.verdicts import Scope, Verdict

MAX_ROUNDS = 24

_files = count()


class Change(NamedTuple):
    name: str
    nodes: Sequence[str]
    cause: Culprit


@dataclass
class Attempt:
    session: BackendSession
    feeds: Feeds
    folder: Path  # for the files that the backend is given, with the model's external data in it
    warn: Callable[[str], None]
    report: Callable[[str], None]
    mistaken: dict[tuple[Rewrite, str], bool]
    changes: list[Change] = field(default_factory=list)
    left: Sequence[Culprit] = ()  # what could not be mended
    doubt: str = ""  # why the answers prove nothing, if they do not
    path: Path | None = None  # of the model, once it is proven

    def __post_init__(self) -> None:
        self.model, first = self.feeds.model, self.feeds.first
        self.fixed = {dim: first.dims[dim] for dim in self.feeds.fixed}
        original = self.model.graph(first.values)
        opsets = {"": OPSET_BESIDE_OTHER_DOMAINS, **original.opsets}  # a model of trees may import no other
        graph = replace(original, opsets=opsets).giving(original.outputs)
        self._adapted = Adapted(graph).declaring(self.fixed)
        self._workshop: Workshop | None = None
        self._draft = self.folder / f".adapted-{next(_files)}.onnx"

    def run(self) -> None:
        for _ in range(MAX_ROUNDS):
            path = self._written(self._adapted) if self.changes or self.fixed else self.model.path.absolute()
            self.report("asking about the whole model")
            fed, self.doubt = self._proof(path)
            if not fed:
                self.path, self.left = None if self.doubt else path, ()
                return
            self.report("looking for what fails")
            graph, case = self._adapted.graph.fed(fed.values), case_for(self.model, path, fed)
            others = partial(self.feeds.at_other_sizes, fed)
            found = Localizer(self.session, graph, case, other_inputs=others).diagnose()
            self.left, self.doubt = found.culprits, found.doubt if found.lacks_kernels else ""
            self.report("trying rewrites")
            if self.doubt or not (self.left and self._mend(self.left, fed)):
                return

    def _proof(self, path: Path) -> Proof:
        """The other inputs are made only once the first pass, unless every question costs a build."""
        check = partial(prove, self.session, self.model, path, self._adapted.graph)
        if self.session.batch_size == 1 and (first := check([self.feeds.first])).failing:
            return first
        return check(self.feeds.every)

    def _mend(self, culprits: Sequence[Culprit], fed: Feed) -> bool:
        """Whether anything was found to change. Single nodes are tried first, and then the model as a whole."""
        if all(each.scope is Scope.OPEN_SIZES and each.ruling.verdict is Verdict.TIMEOUT for each in culprits):
            return False  # every try would be waited out
        graph = self._adapted.graph
        calls = {function.name for function in graph.functions}
        for culprit in culprits if calls and not self._has_changed("inline-functions") else ():
            if culprit.scope is not Scope.NODE or any(s.path or s.node.op_type in calls for s in culprit.sites):
                return self._change_all("inline-functions", with_functions_inlined(graph), culprit)
        unnamed = self.feeds.names_for_unnamed_axes()
        for culprit in (each for each in culprits if each.scope is Scope.OPEN_SIZES):
            if unnamed and not self._has_changed("name-open-axes"):
                self._adapted = self._adapted.declaring(unnamed)
                return self._change_all("name-open-axes", self._adapted.graph, culprit)
        self._workshop = self._workshop or Workshop(graph, self.feeds.observe(graph), self.warn, self.mistaken)
        self._workshop.model = graph
        narrow = [each for each in culprits if each.scope is Scope.NODE and _is_narrow(each)]
        if len({each.ops for each in narrow}) > 2 and self._mend_as_a_whole(narrow[0], "float32"):
            return True
        groups = [each for each in culprits if each.scope in (Scope.GROUP, Scope.OPEN_SIZES)]
        if any(self._mend_as_a_whole(each, "constants") for each in groups[:1]):
            return True
        if self._mend_nodes([each for each in culprits if each.sites or each.scope is Scope.OPEN_SIZES]):
            return True
        if any(each.scope is Scope.MODEL for each in culprits) and self._drop_extras(culprits[0], fed):
            return True
        if any(self._mend_as_a_whole(culprit) for culprit in culprits):
            return True
        if graph.opsets[""] < (opset := min(OPSETS)):  # an older one lacks ops that many rewrites need
            with suppress(*BAD_VALUES):
                return self._change_all(f"move-to-opset-{opset}", in_opset(self._workshop, opset, graph), culprits[0])
        return False

    def _mend_nodes(self, culprits: Sequence[Culprit]) -> bool:
        workshop, done = self._workshop, dict[bytes, Replacement]()
        assert workshop

        def search(culprit: Culprit, session: BackendSession) -> list[tuple[Sequence[NodeProto], Cure | None]]:
            nodes = [site.node for site in culprit.sites]
            found = [folded(workshop.observed, node) for node in nodes] if culprit.scope is Scope.NODE else [None]
            if all(found) and all(x.size <= MAX_FOLDED for each in found if each for x in each.constants.values()):
                return [(nodes, None)]
            return [*CureSearch(session, workshop).cures(culprit)] or [(nodes, None)]

        for culprit, cures in zip(
            culprits, together(self.session, (partial(search, c) for c in culprits)), strict=True
        ):
            for nodes, cure in cures:
                new = (node for node in nodes if node.SerializeToString() not in done)
                found = [
                    each
                    for node in new
                    if (each := workshop.replacement(node, cure) if cure else folded(workshop.observed, node))
                ]
                for each in found:
                    done[each.node.SerializeToString()] = each
                    if cure:
                        workshop.note_origin(each, cure)
                if found:
                    name = ", then ".join(cure.names) if cure else "fold-constants"
                    self.changes.append(Change(name, [label(each.node) for each in found], culprit))
        self._adapted = replace(self._adapted, graph=substituted(self._adapted.graph, done.values()))
        return bool(done)

    def _mend_as_a_whole(self, culprit: Culprit, ending: str = "") -> bool:
        """Make the first change of the whole model that cures the culprit, of those whose name has this ending."""
        assert self._workshop
        for name, edit in whole_edits(self._workshop, culprit.scope):
            if name.endswith(ending) and not self._has_changed(name):
                with suppress(*BAD_VALUES):
                    if CureSearch(self.session, self._workshop).passing([edit(culprit.trial.graph)])[0]:
                        return self._change_all(name, edit(self._adapted.graph), culprit)
        return False

    def _drop_extras(self, culprit: Culprit, fed: Feed) -> bool:
        choices = [*([each] for each in EXTRAS), EXTRAS[:2], EXTRAS]
        drafts = [replace(self._adapted, dropped=self._adapted.dropped.union(choice)) for choice in choices]
        for draft in (each for each in drafts if each.dropped != self._adapted.dropped):
            if not prove(self.session, self.model, self._written(draft), draft.graph, [fed]).failing:
                self.changes += [Change(name, (), culprit) for name in sorted(draft.dropped - self._adapted.dropped)]
                self._adapted = draft
                return True
        return False

    def _change_all(self, name: str, graph: FedGraph, culprit: Culprit) -> bool:
        self._adapted, self._workshop = replace(self._adapted, graph=graph), None
        self.changes.append(Change(name, (), culprit))
        return True

    def _has_changed(self, name: str) -> bool:
        """Folding is worth repeating, but not at once."""
        earlier = self.changes[-1:] if name == "fold-constants" else self.changes
        return any(change.name.rstrip("0123456789") == name.rstrip("0123456789") for change in earlier)

    def _written(self, adapted: Adapted) -> Path:
        """Each draft takes the place of the last."""
        write_adapted(self.model, adapted, self._draft)
        return self._draft


def _is_narrow(culprit: Culprit) -> bool:
    return any(dtype.is_float and dtype.bits == 16 for dtype in dtypes_in(list(culprit.trial.graph.values.values())))
