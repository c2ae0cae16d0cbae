"""What a run knows of its backend: from recorded results at first, and then from its own cases."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from workbench.cases.generated import drafts
from workbench.errors import WorkbenchError
from workbench.fuzz.outline import ANY, NodeOutline, Outline, examine
from workbench.kit.choices import RejectedError, rejecting
from workbench.project.project import Project
from workbench.results.record import Recorded, Results
from workbench.results.verdicts import Verdict

REFUSALS_TO_LEARN = 3
MAX_SAMPLE_BYTES = 2**14  # a larger one is not worth running for its features
#: The backend took the node, for better or worse.
RAN = (Verdict.PASS, Verdict.WRONG, Verdict.CRASH, Verdict.TIMEOUT)


@dataclass(frozen=True)
class Signature:
    """The cases that have a cause: those with these edges, and with nodes that have at least these features."""

    nodes: tuple[NodeOutline, ...]
    edges: frozenset[tuple[str, str]] = frozenset()

    def fits(self, outline: Outline) -> bool:
        return self.edges <= outline.edges and all(
            any(op == node.op and features <= node.features for node in outline.nodes) for op, features in self.nodes
        )


@dataclass(frozen=True)
class Advice:
    """What the workers are told before a round of cases."""

    promise: Mapping[str, float] = field(default_factory=dict)  # of the ops and patterns that deserve less than 1
    refused: Mapping[str, frozenset[str]] = field(default_factory=dict)  # by op: features that never ran
    refused_dtypes: frozenset[tuple[str, int, str]] = frozenset()  # with the op and its version
    refused_opsets: frozenset[int] = frozenset()
    faults: Mapping[str, Sequence[Signature]] = field(default_factory=dict)  # by the op of the first node
    pairs: frozenset[tuple[str, str]] = frozenset()  # the edges tried so far


@dataclass
class Knowledge:
    pairs: set[tuple[str, str]] = field(default_factory=set)
    ran: dict[str, set[str]] = field(default_factory=dict)  # by op: the features of the nodes that the backend took
    _opsets_run: set[int] = field(default_factory=set)
    _refusals_by_opset: dict[int, list[tuple[NodeOutline, int]]] = field(default_factory=dict)  # with their families
    _never_recorded_to_run: set[str] = field(default_factory=set)
    _refused_dtypes: set[tuple[str, int, str]] = field(default_factory=set)
    _faults: list[Signature] = field(default_factory=list)

    def note_ran(self, outline: Outline) -> None:
        self.pairs |= outline.edges
        self._opsets_run.add(outline.opset)
        for op, features in outline.nodes:
            self.ran.setdefault(op, set()).update(features)

    def note_refused(self, alone: Outline, family: int) -> None:
        """The graphs of one family share their nodes, so that their refusals count as one against an op."""
        self._refusals_by_opset.setdefault(alone.opset, []).append((alone.nodes[0], family))

    def note_recorded(self, project: Project, results: Results, subjects: Iterable[str]) -> None:
        """Results may be out of date, so they only make cases rare: the first one that runs overrules them."""
        for name in subjects:
            cases = results.cases(name)
            cells = {(name, case.id.version, case.id.dtype) for case in cases}
            ran = {(name, case.id.version, case.id.dtype) for case in cases if case.verdict in RAN}
            self._refused_dtypes |= cells - ran
            if cases and not ran:
                self._never_recorded_to_run.add(name)
            if name in project.catalogue:
                self._faults += _recorded_faults(project, name, cases)

    def advice(self, found: Sequence[Signature]) -> Advice:
        faults: dict[str, list[Signature]] = {}
        for signature in (*self._faults, *found):
            faults.setdefault(signature.nodes[0].op, []).append(signature)
        # An opset in which nothing runs, not even the ops that run in others, says nothing about any op.
        opsets = frozenset(
            opset
            for opset, nodes in self._refusals_by_opset.items()
            if opset not in self._opsets_run and sum(node.op in self.ran for node, _ in nodes) >= 2 * REFUSALS_TO_LEARN
        )
        counts = defaultdict(Counter, {op: Counter({ANY: 2 * REFUSALS_TO_LEARN}) for op in self._never_recorded_to_run})
        refusals = (each for opset, nodes in self._refusals_by_opset.items() if opset not in opsets for each in nodes)
        distinct = {(op, f, family) for (op, features), family in refusals for f in features - self.ran.get(op, set())}
        for op, feature, _ in distinct:
            counts[op][feature] += 1
        refused = {
            op: frozenset(f for f, count in each.items() if count >= REFUSALS_TO_LEARN) - self.ran.get(op, set())
            for op, each in counts.items()
        }
        promise = {op: 1 / (1 + each[ANY]) ** 2 for op, each in counts.items() if op not in self.ran}
        # An op that turns up in the findings of many graphs is likely their one cause, whatever stands beside it.
        in_graphs = Counter(op for each in found if len(each.nodes) > 1 for op in {node.op for node in each.nodes})
        promise |= {op: 2 / count for op, count in in_graphs.items() if count > 2}
        return Advice(promise, refused, frozenset(self._refused_dtypes), opsets, faults, frozenset(self.pairs))


def _recorded_faults(project: Project, name: str, cases: Sequence[Recorded]) -> Iterator[Signature]:
    """What sets each faulty case apart from all that pass, in the newest version and first dtype that has a fault."""
    if not (faulty := [case.id for case in cases if case.verdict.is_fault and not case.disputed]):
        return
    op, version = project.catalogue[name], faulty[-1].version
    if (schema := op.schema_at(version)) is None or schema.version != version:
        return
    faulty_dtypes = {case.dtype for case in faulty if case.version == version}
    features: dict[Verdict, list[frozenset[str]]] = defaultdict(list)
    with suppress(WorkbenchError, RejectedError), rejecting():  # the recipe has changed since
        groups = drafts(project, op, schema, lambda _, dtype: dtype.name in faulty_dtypes)
        samples = {d.sample.name: d for d in next((g for g in groups if g[0].dtype.name in faulty_dtypes), [])}
        for case in cases:
            if (draft := samples.get(case.id.sample)) and draft.id(case.id.form) == case.id and not case.disputed:
                graph = draft.graph(case.id.form)
                if graph.size <= MAX_SAMPLE_BYTES and case.verdict in RAN:
                    features[case.verdict].append(examine(graph).outline.nodes[0].features)
    usual = frozenset[str]().union(*features.pop(Verdict.PASS, []))
    unusual = {each - usual for verdict, group in features.items() if verdict.is_fault for each in group}
    yield from (Signature((NodeOutline(name, each),)) for each in sorted(unusual, key=sorted) if each)
