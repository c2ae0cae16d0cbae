"""Letting a kernel's own judge see what the backend gave for its node, where the graph's outputs still show that."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from workbench.judge.provenance import Provenance
from workbench.kit.facts import Flow
from workbench.kit.values import Tensor, Value
from workbench.oracle.interpreter import Step


class Exposed(NamedTuple):
    """A step with a judge of its own, and for each of its outputs the graph's output that shows it, if one does."""

    step: Step
    outputs: Sequence[str | None]
    routes: Sequence[Sequence[Step]]  # the steps between the two, from the last to the first

    def undone(self, values: Mapping[str, Value]) -> list[Value]:
        """The step's outputs, recovered from the graph's by undoing the data movement between them."""
        return [_undone(values[name], route) if name else None for name, route in zip(*self[1:], strict=True)]


def exposed_steps(provenance: Provenance) -> Iterator[Exposed]:
    """The steps whose results can be read from the graph's outputs. One comes again for each further copy."""
    if not provenance.judged:
        return
    shown: dict[str, list[tuple[str | None, list[Step]]]] = {}
    for output in provenance.graph.outputs:
        name, route = output, []
        while (move := provenance.moves.get(name)) and (move.facts.flow is Flow.RESHAPES or _places(move) is not None):
            route.append(move)
            name = move.node.input[0]
        shown.setdefault(name, []).append((output, route))
    for step in provenance.judged:
        hidden = [step.schema.output_at(index) for index, name in enumerate(step.node.output) if name not in shown]
        if all(parameter and parameter.arity == "optional" for parameter in hidden):
            for turn in range(max(len(shown.get(name, ())) for name in step.node.output)):
                views = [shown[name][: turn + 1][-1] if name in shown else (None, []) for name in step.node.output]
                yield Exposed(step, [output for output, _ in views], [route for _, route in views])


def _places(step: Step) -> Tensor | None:
    """Where a step puts each element of its first input, or None if it drops or repeats some."""
    x = np.asarray(step.inputs[0])
    sources = np.ravel(np.asarray(step.run([np.arange(x.size).reshape(x.shape), *step.inputs[1:]])[0]))
    places = np.argsort(sources)
    return places.reshape(x.shape) if np.array_equal(sources[places], np.arange(x.size)) else None


def _undone(value: Any, route: Sequence[Step]) -> Any:
    value = np.asarray(value) if isinstance(value, np.generic) else value
    for step in route if isinstance(value, np.ndarray) else ():
        x = np.asarray(step.inputs[0])
        value = (
            value if step.facts.flow is Flow.RESHAPES else value.ravel()[np.ravel(np.asarray(_places(step)))]
        ).reshape(x.shape)
    return value
