"""The compact suite: for each subject, a few cases that between them have what sets all its cases apart.

Each subject is covered by itself, so new cases change the choice only for their own subject.
"""

import heapq
from collections.abc import Hashable, Sequence

from workbench.dtypes import DTYPES
from workbench.graph.case import Case
from workbench.project.catalogue import Op
from workbench.project.policy import Profile
from workbench.results.record import Recorded
from workbench.results.status import summarize
from workbench.results.verdicts import MODEL, CaseId, Verdict
from workbench.traits.trait import Topic, edges_in

#: What it is worth to try a trait. A case is taken if what it tries is worth more than 1 in all.
_WORTH = {Topic.ODDITY: 4, Topic.SETTING: 2.5, Topic.EDGE: 0.5, Topic.FORM: 0.3, Topic.DETAIL: 0.25, Topic.SOURCE: 0.2}
#: The share of its worth that a trait keeps each time that it is tried, since a fault often needs a second one.
AGAIN = 0.3

#: Each thing that a case tries, with its worth, and the share of that which it keeps.
Tried = dict[Hashable, tuple[float, float]]


def compact(cases: Sequence[Case], op: Op | None, profile: Profile) -> set[str]:
    """The ids of the chosen cases. Of those that are worth the same, the earliest is taken."""
    cases = [case for case in cases if not case.dispute or case.id.startswith(MODEL)]  # a model always counts
    passing = [Recorded(CaseId.parse(case.id), Verdict.PASS, False, frozenset(case.uses)) for case in cases]
    deciding = {case.id for case in summarize(op, passing, profile).judged}
    tried = [
        _tried_by(case, each.id, bool(op), each.id in deciding, profile)
        for case, each in zip(cases, passing, strict=True)
    ]
    left = {key: worth for each in tried for key, (worth, _) in each.items()}

    def entry(index: int) -> tuple[float, int]:
        return -round(sum(map(left.__getitem__, tried[index])), 6), index

    chosen, queue = set[str](), sorted(map(entry, range(len(cases))))
    while queue and (queue[0][0] < -1 or not chosen):
        if (best := heapq.heappop(queue)) != entry(best[1]):  # its worth has fallen since it was queued
            heapq.heappush(queue, entry(best[1]))
            continue
        chosen.add(cases[best[1]].id)
        left |= {key: left[key] * share for key, (_, share) in tried[best[1]].items()}
    return chosen


def _tried_by(case: Case, parsed: CaseId, is_op: bool, is_inside: bool, profile: Profile) -> Tried:
    """Many backends refuse a case outside the profile for its dtype or version, so its traits count for little."""
    dtypes, edges = tuple(_family(name, profile) for name in (parsed.dtype, *case.uses)), edges_in(case.traits)
    if not is_inside:
        outside = {("dtypes", dtypes): 0.85, ("version", parsed.version): 0.14, ("outside", parsed.sample): 0.1}
        return {key: (worth, 0) for key, worth in (outside | {("outside", (e, dtypes)): 0.6 for e in edges}).items()}
    found: Tried = {trait: (_WORTH.get(trait.topic, 0.04), AGAIN) for trait in case.traits}
    found |= {(edge, dtypes): (1.5, 0.1) for edge in edges} | {(edge, parsed.form): (0.5, 0) for edge in edges}
    found |= {
        parsed.version: (0.8, 0),
        dtypes: (1.7, 0),
        parsed.form: (1.01 if is_op else 0.75, 0),
        ("history", len(case.further) > 1): (0.3, 0),
    }
    return found | {("sample", parsed.sample): (1.6 if edges and is_op else 0.72, 0)}


def _family(name: str, profile: Profile) -> object:
    """Outside the profile, a backend that has one small integer or float type mostly has them all."""
    dtype = DTYPES.get(name)
    if name in profile.dtypes or not dtype or (dtype.is_float and dtype.bits >= 16):
        return name
    return dtype.kind, dtype.bits < 8
