"""For any op: another dtype in which no value changes, and nodes that keep an optimizer from fusing."""

import numpy as np

from workbench.kit import Flow, Rewriter, Wire, dtype_of, require, rewrite

FLOAT32, INT32, INT64 = map(dtype_of, ("float32", "int32", "int64"))


@rewrite(widens=False)
def worked_out(g: Rewriter, *inputs: Wire | None) -> list[Wire]:
    """A result that is the same in every run is stored as a constant."""
    require(g.facts.flow is Flow.SHAPE or all(g.is_constant(x) for x in inputs if x))
    values = [y.value for y in g.again(*inputs) if y.name]
    require(all(isinstance(each, np.ndarray) for each in values))
    return [g.const(each) for each in values]


@rewrite(widens=False)
def in_float32(g: Rewriter, *inputs: Wire | None) -> list[Wire]:
    """Floats of 16 bits are computed in float32, and the results are rounded."""
    narrow = [x is not None and x.dtype.is_float and x.dtype.bits == 16 for x in inputs]
    require(any(narrow) and not (g.facts.is_cast or g.facts.dtypes or g.facts.is_random))
    return g.again(*(g.Cast(x, to=FLOAT32) if is_narrow else x for x, is_narrow in zip(inputs, narrow, strict=True)))


def _moved_as(g: Rewriter, inputs: tuple[Wire | None, ...], dtype: object) -> list[Wire]:
    require(g.facts.flow in (Flow.MOVES, Flow.RESHAPES) and inputs and inputs[0])
    own = inputs[0] and inputs[0].dtype
    assert own
    require(own.kind == "bool" or (own.is_integer and 8 <= own.bits <= 16))
    pairs = zip(inputs, g.settings, strict=True)
    return g.again(*(g.Cast(x, to=dtype) if x and x.dtype == own and not steers else x for x, steers in pairs))


@rewrite()
def moved_as_int32(g: Rewriter, *inputs: Wire | None) -> list[Wire]:
    """Booleans and small integers that are only moved about are moved as int32."""
    return _moved_as(g, inputs, INT32)


@rewrite()
def moved_as_float32(g: Rewriter, *inputs: Wire | None) -> list[Wire]:
    """Booleans and small integers that are only moved about are moved as float32, which holds them all."""
    return _moved_as(g, inputs, FLOAT32)


@rewrite(widens=False)
def with_int64_indices(g: Rewriter, *inputs: Wire | None) -> list[Wire]:
    """Indices and other settings of 32 bits are widened."""
    narrow = [x is not None and steers and x.dtype == INT32 for x, steers in zip(inputs, g.settings, strict=True)]
    require(any(narrow) and g.facts.flow is Flow.MOVES)
    return g.again(*(g.Cast(x, to=INT64) if is_narrow else x for x, is_narrow in zip(inputs, narrow, strict=True)))


@rewrite(against="fusion", widens=False)
def behind_a_reshape(g: Rewriter, *inputs: Wire | None) -> list[Wire]:
    """The result gains an axis and loses it again, which few optimizers look through."""
    first, *others = g.again(*inputs)
    return [g.Squeeze(g.Unsqueeze(first, axes=[0]), axes=[0]), *others]


@rewrite(against="fusion", widens=False)
def behind_two_negations(g: Rewriter, *inputs: Wire | None) -> list[Wire]:
    """The result is negated twice."""
    first, *others = g.again(*inputs)
    require(first.dtype.is_float)
    return [g.Neg(g.Neg(first)), *others]
