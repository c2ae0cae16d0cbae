"""The sequences and optionals that several ops are tried with."""

from collections.abc import Iterator

from workbench.kit import Draw, Tensor, empty_optional, empty_sequence, optional
from workbench.kit.sample import Typed

Container = list[Tensor] | Typed


def ragged(draw: Draw, length: int = 3) -> list[Tensor]:
    """A sequence whose items differ in shape, so that it cannot be kept as one stacked tensor."""
    return [draw(rows, 3) for rows in range(1, length + 1)]


def filled_containers(draw: Draw, parameter: str) -> Iterator[tuple[str, Container]]:
    """By name, each kind of container that a type parameter allows for the dtype at hand."""
    if draw.dtype in draw.choices(parameter, "optional(tensor({}))"):
        yield "optional-tensor", optional(draw(2, 3))
    if draw.dtype in draw.choices(parameter, "optional(seq(tensor({})))"):
        yield "optional-sequence", optional(ragged(draw))
    if draw.dtype in draw.choices(parameter, "seq(tensor({}))"):
        yield "sequence", ragged(draw)


def empty_containers(draw: Draw, parameter: str) -> Iterator[tuple[str, Typed]]:
    for name, value in filled_containers(draw, parameter):
        yield f"empty-{name}", empty_optional(value.like) if isinstance(value, Typed) else empty_sequence(value[0])


def containers(draw: Draw, parameter: str, *, every_dtype_since: int) -> Iterator[tuple[str, Container]]:
    """Filled and empty containers of float32. Other dtypes get the filled ones, and only in recent versions."""
    if draw.dtype.name == "float32" or draw.version >= every_dtype_since:
        yield from filled_containers(draw, parameter)
    if draw.dtype.name == "float32":
        yield from empty_containers(draw, parameter)
