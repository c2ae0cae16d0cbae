"""A node together with its values, which is what conditions on nodes are written about."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from workbench.kit.values import Value


@dataclass(frozen=True)
class Node:
    """One run of a kernel. `node["axes"]` is the attribute or input of that name, else its default, else None."""

    op: str
    version: int
    inputs: Sequence[Any]
    outputs: Sequence[Any]  # all that the kernel gave, which may be more than the node asks for
    wanted: Sequence[bool]  # whether the node has each of its outputs
    _named: Mapping[str, Any]
    _compute: Callable[[Sequence[Value], Mapping[str, Any]], tuple[Any, ...]]

    def __getitem__(self, name: str) -> Any:
        return self._named.get(name)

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
