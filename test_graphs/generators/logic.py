"""Comparisons, boolean logic and selection."""

from functools import partial

from workbench.kit import Pick, Sample, generator

from .broadcasting import binary, operand_shapes


@generator("And", "Or", "Xor", "BitwiseAnd", "BitwiseOr", "BitwiseXor")
def connective(pick: Pick) -> Sample:
    return binary(pick)


@generator("Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual")
def comparison(pick: Pick) -> Sample:
    values = partial(pick, finite=False)
    if pick.dtype.is_integer and pick.chance(0.3):  # neighbours, which a narrower type cannot tell apart
        top = min(pick.dtype.max, pick.one_of(2, 2**24 + 2, 2**31 + 1, 2**53 + 2, 2**64))
        values = partial(pick, low=top - 3, high=top)
    return binary(pick, values, values)


@generator("Where")
def where(pick: Pick) -> Sample:
    shapes = operand_shapes(pick, 3)
    condition, x, y = pick.shuffled(shapes)
    return Sample("random", pick.as_type("bool")(*condition), pick(*x, finite=False), pick(*y, finite=False))
