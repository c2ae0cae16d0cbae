"""Shrinking a node by the choices that drew it, so that its shapes and attributes go on agreeing with each other."""

import pickle
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from workbench.cases.graph import Graph
from workbench.explain.shrink import Shrinker
from workbench.kit.choices import Choices, RejectedError

FEW_VALUES = 64


@dataclass
class ChoiceShrinker:
    shrinker: Shrinker
    replay: Callable[[Choices], Graph]
    best: Sequence[int]
    _tried: set[int] = field(default_factory=set)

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
                bisect_left(
                    range(start[place]),
                    True,
                    lo=min(3, start[place]),
                    key=lambda choice: self._keeps(with_choice(choice)),
                )
            place += 1

    def _drop_runs(self, length: int) -> None:
        while self._keeps(*([*self.best[:i], *self.best[i + length :]] for i in range(len(self.best) - length + 1))):
            pass

    def _keeps(self, *candidates: Sequence[int]) -> bool:
        replays = [Choices(replay=candidate) for candidate in candidates]
        kept = self.shrinker.keeps_any([partial(self._graph, choices) for choices in replays])
        if kept is not None:
            self.best = replays[kept].made
        return kept is not None

    def _graph(self, choices: Choices) -> Graph:
        graph, made = self.replay(choices), tuple(choices.made)
        is_simpler = len(made) < len(self.best) or made < tuple(self.best)
        # A choice that has moved to another place may have become a large size there.
        is_larger = _values_in(graph) > max(_values_in(self.shrinker.smallest.graph), FEW_VALUES)
        if not is_simpler or is_larger or (fingerprint := _fingerprint(graph)) in self._tried:
            raise RejectedError("it is no step forward")
        self._tried.add(fingerprint)
        return graph


def _fingerprint(graph: Graph) -> int:
    """Many choices make no difference to the node, and asking the backend and the judge is what takes time."""
    nodes = [node.SerializeToString() for node in graph.nodes]
    return hash(pickle.dumps((nodes, graph.opsets, graph.values, sorted(graph.constants), sorted(graph.types))))


def _values_in(graph: Graph) -> int:
    items = [item for value in graph.values.values() for item in (value if isinstance(value, list) else [value])]
    return sum(item.size for item in items if isinstance(item, np.ndarray))
