"""What flows through a graph."""

from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from numpy.typing import NDArray

if TYPE_CHECKING:
    from onnx import GraphProto

#: A tensor of strings has dtype `object` and holds `str`.
Tensor: TypeAlias = NDArray[Any]

#: A tensor, a sequence or a map. An optional is its content, or None when it is empty.
Value: TypeAlias = Tensor | list[Any] | dict[Any, Any] | None


class Graph(Protocol):
    """A graph attribute, such as the body of a Loop. Calling it runs it, with the outer values in scope."""

    @property
    def proto(self) -> "GraphProto": ...

    def __call__(self, *inputs: Value) -> tuple[Any, ...]: ...
