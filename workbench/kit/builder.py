"""What a pattern is given: a builder that writes a graph one node at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from workbench.dtypes import DType, dtype_of
from workbench.kit.draw import Draw

if TYPE_CHECKING:
    from onnx import GraphProto


def _operator(op: str, reflected: bool = False) -> Callable[["Wire", Any], "Wire"]:
    def apply(wire: "Wire", other: Any) -> "Wire":
        return wire.builder.node(op, other, wire) if reflected else wire.builder.node(op, wire, other)

    return apply


class Wire:
    """A value in a graph that is being built. Arithmetic on it adds nodes, with the operands in the order written.

    Its node is written and computed only once something needs it, so an alternative that is not picked costs nothing.
    """

    __array_ufunc__ = None  # so that numpy leaves `array * wire` to this class

    def __init__(self, builder: "Builder", write: Callable[[], str]) -> None:
        self.builder, self._write = builder, write

    @cached_property
    def name(self) -> str:
        return self._write()

    @property
    def value(self) -> Any:
        """What the reference kernels compute for it."""
        return self.builder.value_of(self)

    @property
    def shape(self) -> tuple[Any, ...]:
        """The length of each axis. In a rewrite, one that may vary is a wire, with a vector of one int64."""
        return self.builder.shape_of(self)

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def dtype(self) -> DType:
        return dtype_of(self.builder.values[self.name])

    def _as_a_number(self, *_: object) -> Any:
        raise NotImplementedError("it needs a number that is not known before the run")

    __index__ = __lt__ = __le__ = __gt__ = __ge__ = __mod__ = __rmod__ = _as_a_number

    __add__, __radd__ = _operator("Add"), _operator("Add", reflected=True)
    __sub__, __rsub__ = _operator("Sub"), _operator("Sub", reflected=True)
    __mul__, __rmul__ = _operator("Mul"), _operator("Mul", reflected=True)
    __truediv__, __rtruediv__ = _operator("Div"), _operator("Div", reflected=True)
    __floordiv__, __rfloordiv__ = __truediv__, __rtruediv__  # for lengths, which are integers and not negative
    __matmul__ = _operator("MatMul")

    def __pow__(self, exponent: "Wire | float") -> "Wire":
        return self.builder.Pow(self, exponent if isinstance(exponent, Wire) else self.builder.const(exponent))

    def __neg__(self) -> "Wire":
        return self.builder.Neg(self)


#: What a pattern or a subgraph returns: its outputs.
Wires = Wire | Sequence[Wire]


class Builder(ABC):
    """Writes a graph for one opset and dtype. `g.Conv(x, w, pads=[1, 1, 1, 1])` adds a node of any standard op.

    As in a Sample, a keyword names an attribute or an input, whichever it is in the opset at hand. Numbers, lists and
    arrays among the inputs become constants.
    """

    def __init__(self, draw: Draw, opset: int) -> None:
        self.draw, self.opset, self.dtype = draw, opset, draw.dtype
        self.values: dict[str, Any] = {}

    def value_of(self, wire: Wire) -> Any:
        return self.values[wire.name]

    def shape_of(self, wire: Wire) -> tuple[Any, ...]:
        return tuple(self.values[wire.name].shape)

    @abstractmethod
    def when(self, near_miss: str) -> bool:
        """Whether the sample at hand is this near miss. Asking is what makes it one of the pattern's samples."""

    def pick(self, usual: Any, /, **near_misses: Any) -> Any:
        """The usual value, or another in the sample of that name: `axis=g.pick(-1, first_axis=0)`."""
        taken = [value for name, value in near_misses.items() if self.when(name.replace("_", "-"))]
        return taken[0] if taken else usual

    def input(self, *shape: int, dtype: DType | str | None = None, open_axes: int = 1, **limits: float) -> Wire:
        """A run-time input of random data, from `low` to `high`. The symbolic form leaves its first axes open."""
        return self._source(partial(self._random, shape, dtype, limits), is_constant=False, open_axes=open_axes)

    def weight(self, *shape: int, dtype: DType | str | None = None, **limits: float) -> Wire:
        """A constant of random data, from `low` to `high`."""
        return self._source(partial(self._random, shape, dtype, limits), is_constant=True)

    def const(self, values: ArrayLike, dtype: DType | str | None = None) -> Wire:
        """A constant with the given values. Plain numbers get the dtype at hand, unless another is named."""
        return self._source(partial(self._array, values, dtype), is_constant=True)

    def fed(self, values: ArrayLike, dtype: DType | str | None = None, *, default: ArrayLike | None = None) -> Wire:
        """Like `const`, but the values arrive at run time, where they override any `default` that the model holds."""
        stored = None if default is None else self._array(default, dtype)
        return self._source(partial(self._array, values, dtype), is_constant=False, default=stored)

    def node(self, op: str, /, *inputs: Any, **named: Any) -> Wire:
        """The first output of a new node."""
        return self.several(1, op, *inputs, **named)[0]

    def __getattr__(self, op: str) -> Callable[..., Wire]:
        if not op[0].isupper():
            raise AttributeError(op)
        return partial(self.node, op)

    @abstractmethod
    def several(self, count: int, op: str, /, *inputs: Any, **named: Any) -> list[Wire]:
        """The outputs of a new node that has `count` of them."""

    @abstractmethod
    def body(self, function: Callable[..., Wires], *examples: Any) -> Callable[[], "GraphProto"]:
        """A graph attribute, with an input like each example. It owns what `function` makes, and captures the rest."""

    @abstractmethod
    def call(self, function: Callable[..., Wire], /, *inputs: Wire, **attributes: Any) -> Wire:
        """A call of a model-local function, whose body is what `function` makes of its parameters alone.

        Its keyword-only parameters are its attributes, with their defaults, and it can only pass them on to nodes.
        """

    @abstractmethod
    def _source(
        self, make: Callable[[], Any], *, is_constant: bool, open_axes: int = 0, default: Any = None
    ) -> Wire: ...

    def _shape(self, written: Sequence[int]) -> Sequence[int]:
        """The shape of random data, which a fuzzer may make another than the pattern wrote."""
        return written

    def _random(self, shape: Sequence[int], dtype: DType | str | None, limits: dict[str, float]) -> Any:
        return (self.draw.as_type(dtype) if dtype else self.draw)(*self._shape(shape), **limits)

    def _array(self, values: ArrayLike, dtype: DType | str | None) -> Any:
        if isinstance(values, np.ndarray) and not dtype:
            return values
        return np.array(values, order="C").astype(dtype_of(dtype or self.dtype).numpy)
