"""Asking a backend about single nodes."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from workbench.graph.case import Case
from workbench.graph.edits.types import open_inputs, with_fixed_sizes
from workbench.graph.graph import FedGraph, Solution, UntypedError
from workbench.kit.facts import Flow
from workbench.localize.trial import Trial
from workbench.measure.backend_session import BackendSession
from workbench.measure.outcomes import rule
from workbench.oracle.facts import node_facts
from workbench.oracle.protos import subgraphs
from workbench.results.verdicts import Verdict


def trials(session: BackendSession, questions: Sequence[tuple[FedGraph, Case]]) -> list[Trial]:
    answers = list(session.answers([case for _, case in questions]))
    return [
        Trial(graph, case, rule(session.project, case, answer, graph), answer)
        for (graph, case), answer in zip(questions, answers, strict=True)
    ]


def trials_alone(session: BackendSession, nodes: Sequence[tuple[FedGraph, Case]]) -> list[Trial]:
    """A node that fails gets a second try in another form, if it has one, and that is the try that counts."""
    found = trials(session, nodes)
    again = {
        index: (other, other.case(solution=Solution(each.case.expected, each.case.dispute)))
        for index, each in enumerate(found)
        if each.ruling.verdict is not Verdict.PASS and (other := second_form(each.graph))
    }
    for index, trial in zip(again, trials(session, list(again.values())), strict=True):
        found[index] = trial
    return found


def failing_alone(session: BackendSession, nodes: Iterable[FedGraph]) -> Iterator[Trial]:
    """The nodes that do not pass, in order.

    A caller that wants only the first is often done after a node or two, and a backend that compiles likes few large
    batches. So each round asks about twice as many nodes as the last.
    """
    left, size = _with_cases(nodes), 1
    while batch := list(islice(left, size)):
        yield from (trial for trial in trials_alone(session, batch) if trial.ruling.verdict is not Verdict.PASS)
        size *= 2


def _with_cases(nodes: Iterable[FedGraph]) -> Iterator[tuple[FedGraph, Case]]:
    for graph in nodes:
        with suppress(UntypedError):  # it reads an empty sequence, whose type only the whole graph shows
            yield graph, graph.case()


def second_form(node: FedGraph) -> FedGraph | None:
    """Another form for a node that a backend would fold away, and may therefore be unable to run by itself."""
    if node.constants and any(subgraphs(node.nodes[0])):
        return replace(node, constants=frozenset())
    if node.values and node.constants.issuperset(node.values):
        return replace(node, constants=node.constants - {next(iter(node.values))})
    if node_facts(node.project, node.nodes[0]).flow is Flow.SHAPE and open_inputs(node):
        return with_fixed_sizes(node)  # some backends keep open sizes as symbols, which are no output
    return None
