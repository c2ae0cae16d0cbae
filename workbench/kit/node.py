"""A node together with its values, which is what conditions on nodes are written about."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from workbench.kit.values import Value

#: The length of each axis, or None where it is not known.
KnownShape = Sequence[int | None]


@dataclass(frozen=True)
class Sketch:
    """A node that need not have run, so that the values and shapes of some inputs may be unknown.

    `node["axes"]` is the attribute or input of that name, else its default. It is None if it is absent or unknown.
    """

    _named: Mapping[str, Any]
    _shapes: Mapping[str, KnownShape]  # of the inputs that the node has, in their order

    def __getitem__(self, name: str) -> Any:
        return self._named.get(name)

    def shape(self, name: str = "") -> KnownShape:
        """The shape of an input, by default the first. It is empty if not even the rank is known."""
        return self._shapes.get(name or next(iter(self._shapes), ""), ())

    def length(self, axis: int, name: str = "") -> int | None:
        """The length of one axis of an input, by default the first."""
        shape = self.shape(name)
        return shape[axis] if -len(shape) <= axis < len(shape) else None


@dataclass(frozen=True)
class Node(Sketch):
    """One run of a kernel, with all its inputs and outputs."""

    op: str
    version: int
    inputs: Sequence[Any]
    outputs: Sequence[Any]  # all that the kernel gave, which may be more than the node asks for
    wanted: Sequence[bool]  # whether the node has each of its outputs
    _compute: Callable[[Sequence[Value], Mapping[str, Any]], tuple[Any, ...]]

    @property
    def x(self) -> Any:
        """The first input."""
        return self.inputs[0]

    @property
    def y(self) -> Any:
        """The first output."""
        return self.outputs[0]

    def changed(self, *inputs: Value, **named: Any) -> tuple[Any, ...]:
        """The kernel's outputs when the first inputs, or inputs and attributes by name, are replaced by these."""
        return self._compute([*inputs, *self.inputs[len(inputs) :]], named)
