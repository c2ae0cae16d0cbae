"""The runs of the kernels that it takes to judge a case, kept for the next time that the case is judged.

They follow from the case alone. No answer goes into them, so that every answer is still ruled on afresh.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from workbench.cases.cache import CaseCache
from workbench.graph.case import Case
from workbench.graph.graph import FedGraph
from workbench.judge.exposed import exposed_steps
from workbench.judge.opened import opened
from workbench.judge.provenance import Choice, Provenance


@dataclass
class Workings:
    """A graph, and its runs under each choice of readings that has been asked for."""

    graph: FedGraph
    kept: dict[tuple[tuple[str, int], ...], Provenance] | None = None  # by the choice of readings

    def under(self, choice: Choice) -> Provenance:
        if self.kept is not None and (known := self.kept.get(tuple(choice.items()))):
            known.graph = opened(self.graph)
            return known
        provenance = Provenance(self.graph, choice)
        # A kernel's own judge needs its step, which is code. It is only asked about what the outputs show.
        if self.kept is not None and not (provenance.has_own_graph or any(exposed_steps(provenance))):
            provenance.judged, provenance.moves = [], {}
            self.kept[tuple(choice.items())], provenance.trial_runs = provenance, {}
        return provenance

    def run_count(self) -> int:
        return sum(1 + len(each.trial_runs or ()) for each in (self.kept or {}).values())


@contextmanager
def workings_of(graph: FedGraph, case: Case, cache: CaseCache | None) -> Iterator[Workings]:
    if cache is None or case.files or case.path:  # the digest of a case knows nothing of its files
        yield Workings(graph)
        return
    name = f"workings-{case.digest(graph.project.tolerance)}"
    workings = Workings(graph, cache.load(name) or {})
    before = workings.run_count()
    yield workings
    if workings.run_count() > before:
        cache.save(name, workings.kept)
