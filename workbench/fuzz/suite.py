"""The random cases as a suite, so that each worker draws those that it runs."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from workbench.errors import WorkbenchError
from workbench.fuzz.graphs import FAMILY, random_graphs
from workbench.fuzz.nodes import lone_node
from workbench.fuzz.outline import Examined, Outline, examine
from workbench.fuzz.serving import Serving, enlarged, random_serving
from workbench.fuzz.steering import FuzzPlan, Steering
from workbench.graph.case import Case
from workbench.graph.graph import FedGraph, bytes_in
from workbench.kit.choices import Choices, RejectedError, rejecting
from workbench.project.project import Project
from workbench.text import some

ATTEMPTS = 100  # at one case
CHOOSY_ATTEMPTS = 6  # after these, a case is taken even if it is likely to fail
MAX_OUTPUT_BYTES = 2**25


class Tag(NamedTuple):
    """What comes back with the outcome of a case."""

    number: int
    outline: Outline


@dataclass(frozen=True)
class Drawn:
    examined: Examined
    case: Case
    choices: Sequence[int] = ()  # those behind a lone node
    serving: Serving = field(default_factory=Serving)  # `case` is without it


@dataclass(frozen=True)
class Batch:
    """A unit of work: the cases with these numbers."""

    numbers: Sequence[int]
    advice: bytes  # pickled once for all the batches of a round


@dataclass
class FuzzSuite:
    project: Project
    plan: FuzzPlan
    _latest: tuple[bytes, Steering] | None = None

    def units(self) -> Sequence[str]:
        """There is no end to them, so whoever runs the suite names the batches."""
        return ()

    def cases(self, unit: Batch, wanted: Callable[[str], bool]) -> Iterator[Case]:
        if self._latest is None or self._latest[0] != unit.advice:
            self._latest = unit.advice, Steering(self.project, self.plan, pickle.loads(unit.advice))
        for number in unit.numbers:
            if wanted(case_id := f"fuzz-{number}") and (drawn := draw(self._latest[1], number)):
                case = drawn.serving.case(drawn.case, drawn.examined.graph)
                yield replace(case, id=case_id, tag=Tag(number, drawn.examined.outline))


def draw(steering: Steering, number: int) -> Drawn | None:
    """The case with this number. There is none when every attempt is rejected, which for the first case is an error."""
    size = FAMILY if steering.plan.graphs else 1
    family = _family(steering, number // size, size)
    if number % size >= len(family):
        return None
    drawn, choices = family[number % size], Choices(f"{steering.plan.seed}/{number}/serving")
    serving = random_serving(steering.plan.switches, choices)
    with suppress(RejectedError), rejecting():
        if serving.may_race and (larger := enlarged(drawn.examined.graph, choices)) is not drawn.examined.graph:
            drawn = _checked(steering, larger, choices, CHOOSY_ATTEMPTS)
    return replace(drawn, serving=serving)


@lru_cache(maxsize=1)
def _family(steering: Steering, number: int, size: int) -> list[Drawn]:
    """The cases that are drawn together."""
    found: list[Drawn] = []
    reason = "no two nodes fit together"
    for attempt in range(ATTEMPTS):
        choices = Choices(f"{steering.plan.seed}/{number}/{attempt}")
        try:
            with rejecting():  # an edit that meets a graph which it cannot change costs this attempt, and not the run
                if steering.plan.graphs:
                    for graph in random_graphs(steering, choices):
                        found.append(_checked(steering, graph, choices, attempt))
                else:
                    op, start = steering.choose_op(choices), len(choices.made)
                    node = _checked(steering, lone_node(steering, choices, op), choices, attempt)
                    found.append(replace(node, choices=choices.made[start:]))
        except RejectedError as error:
            reason = str(error)
        if len(found) >= size:
            break
    if not found and number == 0:
        kind = "graph" if steering.plan.graphs else "node"
        raise WorkbenchError(f"no valid {kind} of {some(steering.plan.ops)} could be drawn: {reason}.")
    return found


def _checked(steering: Steering, graph: FedGraph, choices: Choices, attempt: int) -> Drawn:
    with rejecting():
        examined = examine(graph)
        if examined.may_be_invalid or bytes_in(list(examined.solution.outputs)) > MAX_OUTPUT_BYTES:
            raise RejectedError("it may be invalid, or it is too large")
        steering.require_allowed(examined)
        if attempt < CHOOSY_ATTEMPTS and steering.shuns(examined.outline, choices):
            raise RejectedError("the backend is known to fail on it")
        return Drawn(examined, graph.case(solution=examined.solution))
