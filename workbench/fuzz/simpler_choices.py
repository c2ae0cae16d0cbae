"""Shrinking a node by the choices that drew it, so that its shapes and attributes go on agreeing with each other."""

import pickle
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, repeat

import numpy as np

from workbench.graph.graph import FedGraph
from workbench.kit.choices import Choices, RejectedError
from workbench.kit.values import Value
from workbench.localize.data_passes import lower
from workbench.localize.shrink import Shrinker

FEW_VALUES = 64


def lower_choices(replay: Callable[[Choices], FedGraph], choices: Sequence[int], shrinker: Shrinker) -> None:
    """A pass of the shrinker, for a node that `replay` drew with these choices."""
    _Search(shrinker, replay, choices).shrink()


@dataclass
class _Runs:
    """The runs of a generator so far, as a tree that branches at each choice."""

    limit: int = 0  # of the next choice
    branches: dict[int, "_Runs"] = field(default_factory=dict)

    def add(self, run: Choices) -> None:
        tree = self
        for choice, limit in zip(run.made, run.limits, strict=True):
            tree.limit = limit
            tree = tree.branches.setdefault(choice, _Runs())

    def __contains__(self, replay: Sequence[int]) -> bool:
        """Whether replaying some choices would only repeat a run, as four in five candidates do."""
        tree, choices = self, chain(replay, repeat(0))
        while branch := tree.branches.get(min(next(choices), tree.limit)):
            if not (tree := branch).branches:
                return True
        return False


@dataclass
class _Search:
    shrinker: Shrinker
    replay: Callable[[Choices], FedGraph]
    best: Sequence[int]
    _runs: _Runs = field(default_factory=_Runs)
    _tried: set[int] = field(default_factory=set)  # the fingerprints of nodes

    def shrink(self) -> None:
        self._tried.add(_fingerprint(self.shrinker.smallest.graph))
        before: Sequence[int] = ()
        while before != self.best and self.shrinker.has_tries_left:
            before = self.best
            self._lower_each()
            for length in (2, 1, 3, 4):
                self._drop_runs(length)

    def _lower_each(self) -> None:
        """To zero if it can be, else to one or two, else as far as bisection gets."""
        place = 0
        while place < len(self.best):
            start = self.best

            def with_choice(choice: int, start: Sequence[int] = start, place: int = place) -> list[int]:
                return [*start[:place], choice, *start[place + 1 :]]

            if not self._keeps(*map(with_choice, range(min(start[place], 3)))):
                lower(range(3, start[place]), lambda choice: self._keeps(with_choice(choice)))
            place += 1

    def _drop_runs(self, length: int) -> None:
        start = 0
        kept: int | None = 0
        while kept is not None:
            start += kept
            places = range(start, len(self.best) - length + 1)
            kept = self._first_kept([[*self.best[:i], *self.best[i + length :]] for i in places])

    def _keeps(self, *candidates: Sequence[int]) -> bool:
        return self._first_kept(candidates) is not None

    def _first_kept(self, candidates: Sequence[Sequence[int]]) -> int | None:
        new = [index for index, candidate in enumerate(candidates) if candidate not in self._runs]
        if not new:
            return None
        # A choice that has moved to another place may have become a large size there, and drawing so much is slow.
        smallest = self.shrinker.smallest
        values = max(_values_in([*smallest.graph.values.values(), *smallest.case.expected]), FEW_VALUES)
        replays = [Choices(replay=candidates[index], max_volume=values**2) for index in new]
        if (kept := self.shrinker.keeps_any([partial(self._graph, choices) for choices in replays])) is None:
            return None
        self.best = replays[kept].made
        return new[kept]

    def _graph(self, choices: Choices) -> FedGraph:
        if (choices.replay or ()) in self._runs:  # since an earlier one of these candidates
            raise RejectedError("it is nothing new")
        try:
            graph = self.replay(choices)
        finally:
            self._runs.add(choices)
        smallest = self.shrinker.smallest.graph
        is_simpler = len(choices.made) < len(self.best) or choices.made < list(self.best)
        is_larger = _values_in(graph.values.values()) > max(_values_in(smallest.values.values()), FEW_VALUES)
        if not is_simpler or is_larger:
            raise RejectedError("it is no step forward")
        if (fingerprint := _fingerprint(graph)) not in self._tried:
            self._tried.add(fingerprint)
            return graph
        if fingerprint != _fingerprint(smallest):
            raise RejectedError("it has been tried")
        return smallest  # which simpler choices draw too


def _fingerprint(graph: FedGraph) -> int:
    """Many choices make no difference to the node, and asking the backend and the judge is what takes time."""
    nodes = [node.SerializeToString() for node in graph.nodes]
    return hash(pickle.dumps((nodes, graph.opsets, graph.values, sorted(graph.constants), sorted(graph.types))))


def _values_in(values: Iterable[Value]) -> int:
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    return sum(item.size for item in items if isinstance(item, np.ndarray))
