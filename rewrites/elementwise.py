"""For the ops that work element by element: other ranks, and a wider dtype in which no value changes."""

from typing import Any

from workbench.kit import Rewriter, Wire, require, rewrite

from .layout import cast, reshaped, with_axes

_BROADCASTING = ("Add", "Sub", "Mul", "Div", "Pow", "Mod", "Equal", "Less", "Greater", "And", "Or", "Where")


@rewrite(*_BROADCASTING, "IsNaN", "IsInf", "Not", widens=False)
def with_equal_ranks(g: Rewriter, *operands: Wire, **_: Any) -> Wire:
    """The same op, on operands that have the same number of axes, and at least one."""
    rank = max(x.ndim for x in operands)
    require(any(x.ndim < max(rank, 1) for x in operands))
    [y] = g.again(*(with_axes(g, x, max(rank, 1) - x.ndim) for x in operands))
    return y if rank else reshaped(g, y, [])


def _is_small(x: Wire) -> bool:
    return x.dtype.kind == "bool" or (x.dtype.is_integer and x.dtype.bits <= 16)


@rewrite("Equal", "Less", "Greater", "Max", "Min", "ArgMax", "ArgMin", "MaxPool", "NonZero", "TopK", "Where")
def compared_as_float32(g: Rewriter, *inputs: Wire, **_: Any) -> list[Wire]:
    """The same op in float32, which holds every boolean and small integer."""
    kept = int(g.op == "Where")
    require(_is_small(inputs[kept]))
    return g.again(*inputs[:kept], *(cast(g, x, "float32") if _is_small(x) else x for x in inputs[kept:]))


@rewrite("Add", "Sub", "Mul", "Div", "MatMul", "CumSum", "ReduceSum")
def computed_as_int64(g: Rewriter, *inputs: Wire | None, **_: Any) -> list[Wire]:
    """The same op in int64, for narrower integers. The cast back wraps around as the op would."""
    require((first := inputs[0]) and first.dtype.is_integer and first.dtype.bits < 64)
    return g.again(*(x and cast(g, x, "int64") for x in inputs))
