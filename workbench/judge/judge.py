"""The judge: from a case and an answer to a ruling."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

import numpy as np

from workbench.cases.cache import CaseCache
from workbench.graph.case import Case
from workbench.graph.graph import FedGraph
from workbench.graph.load import graph_of
from workbench.judge.compare import compare
from workbench.judge.fused import in_parts
from workbench.judge.outputs import Comparison
from workbench.judge.provenance import Choice, Provenance
from workbench.judge.ruling import Doubt, Ruling
from workbench.judge.workings import Workings, workings_of
from workbench.kit.leeway import LOST_PRECISION
from workbench.kit.tolerance import EXACT, Tolerance, has_same_bytes
from workbench.kit.values import Value
from workbench.oracle.interpreter import kernel_for
from workbench.oracle.loader import reference_kernels
from workbench.oracle.protos import opsets_of
from workbench.project.project import Project
from workbench.results.verdicts import Difference, Verdict

MAX_CHOICES = 64  # combinations of readings


def judge(
    project: Project, case: Case, answer: Sequence[Value], graph: FedGraph | None = None, cache: CaseCache | None = None
) -> Ruling:
    """Rule on a backend's outputs for a case. Passing the case's graph saves reading its weights again."""
    if len(answer) != len(case.expected):
        detail = f"{Difference.COUNT}: expected {len(case.expected)} outputs, got {len(answer)}"
        return Ruling(Verdict.WRONG, detail, Difference.COUNT)
    if all(map(_is_identical, answer, case.expected)):
        return Ruling(Verdict.PASS, dispute=case.dispute)
    with np.errstate(all="ignore"):
        if _is_plainly_right(project, case, answer):
            return Ruling(Verdict.PASS, dispute=case.dispute)
        graph = graph or graph_of(project, case)
        graph = graph if graph.project is project else replace(graph, project=project)
        with workings_of(graph, case, cache) as workings:
            ruling = _rule(workings, case, answer)
        if ruling.is_fault and ruling.difference in (Difference.VALUES, Difference.SHAPE):
            ruling = _excuse_by_parts(graph, case, answer) or ruling
    if case.compares_shape and ruling.difference is Difference.VALUES:
        return Ruling(Verdict.PASS, dispute=case.dispute)
    is_imprecise = ruling.verdict is Verdict.WRONG and ruling.dispute == LOST_PRECISION
    return replace(ruling, difference=Difference.PRECISION) if is_imprecise else ruling


def _rule(workings: Workings, case: Case, answer: Sequence[Value]) -> Ruling:
    ours = workings.under({})
    ruling = _under_every_reading(workings, ours, case, answer)
    if ruling.is_fault and (own := with_our_answer(workings, ours, case)):
        second = _under_every_reading(workings, ours, own, answer)
        return ruling if second.is_fault else second
    return ruling


def _excuse_by_parts(graph: FedGraph, case: Case, answer: Sequence[Value]) -> Ruling | None:
    """A ruling without a fault, once fused ops are written as their parts. One that compared nothing does not count."""
    case = replace(case, dispute="")  # the dispute of a fused op would be taken for one that the case declares
    rulings = (_rule(Workings(each), case, answer) for each in in_parts(graph))
    return next((each for each in rulings if not each.is_fault and len(each.uncompared) < len(answer)), None)


def with_our_answer(workings: Workings, ours: Provenance, case: Case) -> Case | None:
    """The case with the kernels' outputs in place of its own, if the two differ and both are right.

    The case's author may have rounded or broken a tie the other way, which binds no backend to do the same.
    """
    outputs = zip(ours.graph.outputs, case.expected, ours.outputs, strict=True)
    own = replace(case, expected=[stated if ours.origin(name).is_unknown else y for name, stated, y in outputs])
    if not any(compare("", *pair) for pair in zip(case.expected, own.expected, strict=True)):
        return None
    return None if _under_every_reading(workings, ours, own, case.expected).is_fault else own


def excuse_for_dying(project: Project, case: Case, graph: FedGraph | None = None) -> str:
    """The dispute under which the model may be invalid, or "". Nothing else excuses a crash or a hang."""
    disputes = Provenance(graph or graph_of(project, case), {}).disputes.values()
    return next((dispute.reason for dispute in disputes if dispute.may_be_invalid), "")


def _is_plainly_right(project: Project, case: Case, actual: Sequence[Value]) -> bool:
    """Whether each output is within the tolerance of the last node alone. Most answers are, and cost no further run."""
    producers = {name: node for node in case.model.graph.node for name in node.output}
    opsets, kernels = opsets_of(case.model), reference_kernels(project)
    for output, got, expected in zip(case.model.graph.output, actual, case.expected, strict=True):
        if _is_identical(got, expected):
            continue
        try:
            _, kernel = kernel_for(producers[output.name], opsets, kernels, project.catalogue)
        except (KeyError, NotImplementedError, ValueError):
            return False
        tolerance = kernel.tolerance if isinstance(kernel.tolerance, Tolerance) else EXACT
        if kernel.judge or (tolerance is EXACT and len(producers) > 1) or compare("", got, expected, tolerance):
            return False
    return True


def _is_identical(x: Value, y: Value) -> bool:
    if not (isinstance(x, np.ndarray) and isinstance(y, np.ndarray)):
        return False
    return (x.dtype, x.shape) == (y.dtype, y.shape) and has_same_bytes(x, y)


def _under_every_reading(workings: Workings, ours: Provenance, case: Case, actual: Sequence[Value]) -> Ruling:
    reasons = sorted(frozenset[str]().union(*(ours.origin(name).disputes for name in ours.graph.outputs)))
    ruling = Comparison(ours, case, actual).ruling()
    if ruling.verdict is not Verdict.WRONG:
        return replace(ruling, dispute=case.dispute or "".join(reasons[:1]))
    if case.dispute and case.dispute not in ours.disputes:  # the case says so itself, and names no readings
        return replace(ruling, dispute=case.dispute, doubt=Doubt.DISPUTED)
    for choice in islice(other_choices(ours, reasons), MAX_CHOICES):
        other = Comparison(workings.under(choice), case, actual).ruling()
        if other.verdict is not Verdict.WRONG:
            return replace(ruling, dispute=next(iter(choice)), doubt=Doubt.DISPUTED, uncompared=other.uncompared)
    if sum(1 for _ in islice(other_choices(ours, reasons), MAX_CHOICES + 1)) > MAX_CHOICES:
        # The readings are too many to try, but they have no say in the outputs that they do not reach.
        outputs = zip(ours.graph.outputs, case.expected, actual, strict=True)
        rest = Comparison(ours, case, [stated if ours.origin(name).disputes else y for name, stated, y in outputs])
        found = rest.ruling()
        return found if found.is_fault else replace(ruling, dispute=reasons[0], doubt=Doubt.DISPUTED)
    return ruling


def other_choices(ours: Provenance, reasons: Sequence[str]) -> Iterator[Choice]:
    """Every combination of readings but the kernels' own. Each question has one reading throughout the graph."""
    for picks in product(*([None, *range(len(ours.disputes[reason].readings))] for reason in reasons)):
        if choice := {reason: pick for reason, pick in zip(reasons, picks, strict=True) if pick is not None}:
            yield choice
