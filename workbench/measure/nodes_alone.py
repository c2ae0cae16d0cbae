"""A pattern counts against a backend only when its nodes run alone. This asks about them once the suite has run."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from workbench.cases.generated import GeneratedSuite, our_fault
from workbench.graph.case import Case
from workbench.graph.graph import Graph
from workbench.graph.load import graph_of
from workbench.graph.parts import nodes_alone, second_try
from workbench.measure.messages import Unit
from workbench.measure.pool import Pool
from workbench.project.policy import waiver_for
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import PATTERN, Outcome, Verdict


def run_suites(
    pool: Pool, units: Iterable[Unit] | None = None, progress: Callable[[int, int], None] | None = None
) -> Iterator[Outcome]:
    """The pool's outcomes. A pattern that fails, and has a node that fails alone too, is `untestable`."""
    return (with_waiver(pool.setup.backend, outcome) for outcome in _outcomes(pool, units, progress))


def with_waiver(backend: BackendSpec, outcome: Outcome) -> Outcome:
    waiver = waiver_for(backend.waivers, outcome.id, passed=not outcome.failed)
    return replace(outcome, waiver=waiver) if waiver else outcome


def _outcomes(
    pool: Pool, units: Iterable[Unit] | None, progress: Callable[[int, int], None] | None
) -> Iterator[Outcome]:
    failed: dict[str, Outcome] = {}
    for outcome in pool.run(units, progress):
        if outcome.failed and outcome.op.startswith(PATTERN):
            failed[outcome.id] = outcome
        else:
            yield outcome
    if not failed:
        return
    excuses = _first_failing_nodes(pool, dict(_nodes_of(pool.setup.project, failed)))
    for outcome in failed.values():
        if node := excuses.get(outcome.id):
            detail = f"its {node.op} does not pass alone ({node.verdict}: {node.detail})"
            yield Outcome(outcome.id, outcome.op, Verdict.UNTESTABLE, detail, uses=outcome.uses, edges=outcome.edges)
        else:
            yield outcome


def _nodes_of(project: Project, failed: Mapping[str, Outcome]) -> Iterator[tuple[str, Iterator[Graph]]]:
    from workbench.cases.patterns import patterns

    names = sorted({outcome.op for outcome in failed.values()} & patterns(project).keys())
    suite = GeneratedSuite(project, names)
    for name in names:
        with our_fault(project, f"the recipe for {name}"):
            for case in suite.cases(name, failed.__contains__):
                yield case.id, nodes_alone(graph_of(project, case))


def _first_failing_nodes(pool: Pool, left: dict[str, Iterator[Graph]]) -> dict[str, Outcome]:
    """The first node of each graph that fails alone, if one does.

    A backend that lacks most ops is done after a node or two, and one that compiles likes few large batches. So each
    round takes twice as many nodes of every graph as the last. Near misses share most nodes, which are asked once.
    """
    answers: dict[str, Outcome] = {}
    found: dict[str, Outcome] = {}

    def ask(graphs: Sequence[Graph]) -> list[Outcome]:
        cases = [_named_by_content(graph.case()) for graph in graphs]
        if new := {case.id: case for case in cases if case.id not in answers}:
            answers.update((outcome.id, outcome) for outcome in pool.run(new.values()))
        return [answers[case.id] for case in cases]

    count = 1
    while nodes := [(key, node) for key, rest in left.items() if key not in found for node in islice(rest, count)]:
        outcomes = ask([node for _, node in nodes])
        again = {i: fed for i, (_, node) in enumerate(nodes) if not _passed(outcomes[i]) and (fed := second_try(node))}
        for index, outcome in zip(again, ask(list(again.values())), strict=True):
            outcomes[index] = outcome
        for (key, _), outcome in zip(nodes, outcomes, strict=True):
            if not _passed(outcome):
                found.setdefault(key, outcome)
        count *= 2
    return found


def _passed(outcome: Outcome) -> bool:
    return outcome.verdict is Verdict.PASS


def _named_by_content(case: Case) -> Case:
    return replace(case, id=f"{case.op}-{case.digest()}")
