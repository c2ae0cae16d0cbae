"""Functions of one tensor, element by element."""

from workbench.kit import Pick, Sample, generator


@generator("Not", "BitwiseNot", "Sign")
def any_finite_value(pick: Pick) -> Sample:
    return Sample("random", pick(*pick.shape()))


@generator("Abs", "Neg")
def abs_and_neg(pick: Pick) -> Sample:
    """The lowest integer has no opposite."""
    return Sample("random", pick(*pick.shape(), low=-pick.dtype.max, finite=False))


@generator("Ceil", "Floor", "Round")
def rounding(pick: Pick) -> Sample:
    return Sample("random", pick(*pick.shape(), finite=pick.version < 11))


#: Where each function is defined and well conditioned.
_DOMAINS: dict[str, tuple[float | None, float | None]] = {
    "Sqrt": (0, None),
    "Reciprocal": (None, None),
    "Exp": (None, None),
    "Expm1": (None, None),
    "Log": (2**-10, None),
    "Log1p": (-0.9375, None),
    "Sin": (-1000, 1000),
    "Cos": (-1000, 1000),
    "Tan": (-1.5, 1.5),
    "Asin": (-1, 1),
    "Acos": (-1, 1),
    "Atan": (None, None),
    "Sinh": (-80, 80),
    "Cosh": (-80, 80),
    "Tanh": (None, None),
    "Asinh": (None, None),
    "Acosh": (1, None),
    "Atanh": (-0.9375, 0.9375),
}


@generator(*_DOMAINS)
def function(pick: Pick) -> Sample:
    low, high = _DOMAINS[pick.op]
    return Sample("random", pick(*pick.shape(), low=low, high=high, finite=False))


@generator("IsNaN", "IsInf")
def classify(pick: Pick) -> Sample:
    signs = {name: pick.option(name, 0, 1) for name in ("detect_negative", "detect_positive")}
    return Sample("random", pick(*pick.shape(), finite=False), **signs)
