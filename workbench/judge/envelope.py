"""Bounds that hold every answer that the judge would accept, for a script that has no kernels to judge by."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from workbench.dtypes import dtype_of
from workbench.graph.case import Case
from workbench.graph.load import graph_of
from workbench.judge.compare import Mismatch, paired, tensors_in
from workbench.judge.fused import in_parts
from workbench.judge.judge import MAX_CHOICES, other_choices, with_our_answer
from workbench.judge.outputs import as_stated
from workbench.judge.provenance import Provenance
from workbench.judge.rounding import Trials
from workbench.judge.workings import Workings
from workbench.kit.tolerance import ACCUMULATED, agreement, allowance
from workbench.kit.values import Tensor, Value
from workbench.project.project import Project

#: For each tensor in an output, how far each element may be from the expected one. An element that may hold anything
#: has infinity. None stands for an output whose very shape is open.
Envelope = list[Tensor] | None


def envelopes(project: Project, case: Case) -> list[Envelope]:
    """An envelope for each output. It bounds each element by itself, and so may admit some wrong answers too."""
    with np.errstate(all="ignore"):
        graph = graph_of(project, case)
        if case.dispute and case.dispute not in Provenance(graph, {}).disputes:
            return [None] * len(case.expected)
        found = [each for form in (graph, *in_parts(graph)) for each in _under_every_reading(Workings(form), case)]
        return [_union(each) for each in zip(*found, strict=True)]


def _under_every_reading(workings: Workings, case: Case) -> list[list[Envelope]]:
    ours = workings.under({})
    choices = list(islice(other_choices(ours, sorted(ours.disputes)), MAX_CHOICES + 1))
    if len(choices) > MAX_CHOICES:
        return [[None] * len(case.expected)]
    readings, answers = [ours, *map(workings.under, choices)], [case, with_our_answer(workings, ours, case)]
    return [list(_under(reading, case, each.expected)) for reading in readings for each in answers if each]


def _union(envelopes: Sequence[Envelope]) -> Envelope:
    bounded = [each for each in envelopes if each is not None]
    return [np.max(each, 0) for each in zip(*bounded, strict=True)] if len(bounded) == len(envelopes) else None


def _under(reading: Provenance, case: Case, answer: Sequence[Value]) -> Iterator[Envelope]:
    """For each output, bounds around the case's values that hold all that one reading accepts near `answer`."""
    trials = _finished_trials(reading)
    for name, stated, right, ours in zip(reading.graph.outputs, case.expected, answer, reading.outputs, strict=True):
        origin, leeway = reading.origin(name), reading.leeway(name)
        pairs = paired(name, ours if reading.is_reread(name) else right, stated)
        rounding = _rounding(trials.get(name), name, stated)
        if isinstance(pairs, Mismatch) or rounding is None or leeway.any_shape or origin.any_rank:
            yield None
            continue
        found = []
        for (_, center, expected), reach in zip(pairs, rounding, strict=True):
            distance = np.max([_distance(each, expected) for each in (center, *leeway.choices)], 0)
            if origin.roundings or origin.is_unknown:
                is_flat = origin.is_unknown or bool(leeway.choices) or not isinstance(stated, np.ndarray)
                reach = np.maximum(reach, _flat(reading, case, expected, distance, is_flat))
            found.append(np.where(leeway.free, np.inf, distance + reach))
        yield found


def _finished_trials(reading: Provenance) -> dict[str, Trials]:
    """By each output that rounds. As in the judge, those that several nodes round share theirs, and so do the rest."""
    origins = {name: origin for name in reading.graph.outputs if not (origin := reading.origin(name)).is_unknown}
    found: dict[str, Trials] = {}
    for is_chain in (False, True):
        names = [name for name, each in origins.items() if each.roundings and (len(each.roundings) > 1) == is_chain]
        found |= dict.fromkeys(names, trials := Trials(reading, names, is_chain))
        while names and trials.run_more():
            pass
    return found


def _rounding(trials: Trials | None, name: str, expected: Value) -> Envelope:
    tensors = tensors_in(expected)
    nothing = [np.zeros(x.shape) for x in tensors]
    if trials is None:
        return nothing
    if trials.has_open_shape(name):
        return None
    reaches = [spread.furthest() for spread in trials.spreads[name]]
    return reaches if [x.shape for x in reaches] == [x.shape for x in tensors] else nothing


def _flat(reading: Provenance, case: Case, expected: Tensor, distance: Tensor, is_wanted: bool) -> Tensor:
    """The error that is allowed apart from the trials: by the case's own tolerance, and ACCUMULATED if wanted."""
    tolerances = [ACCUMULATED] if is_wanted else []
    if case.stated_tolerance:
        tolerances.append(as_stated(case.stated_tolerance))
    found = np.zeros(expected.shape)
    for tolerance in tolerances if dtype_of(expected).is_float else ():
        furthest = (np.abs(expected.astype(np.float64)) + distance).astype(expected.dtype)
        found = np.fmax(found, allowance(furthest, reading.loosened(tolerance), case.inputs.values()))
    return np.where(np.isfinite(found), found, 0)


def _distance(other: Tensor, expected: Tensor) -> Tensor:
    """The distance between elements. It is infinite for two different strings, or for NaN and a number."""
    other = np.broadcast_to(other, expected.shape)
    is_real = dtype_of(expected).kind not in ("string", "complex")
    gap = np.abs(other.astype(np.float64) - expected.astype(np.float64)) if is_real else np.inf
    return np.where(agreement(other, expected), 0, np.where(gap > 0, gap, np.inf))
