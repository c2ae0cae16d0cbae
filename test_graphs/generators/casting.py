"""Conversion between element types. A float that an integer type cannot hold is undefined, and so is left out."""

import numpy as np

from workbench.kit import DType, Pick, Sample, Tensor, generator

from .parts import anything, whole


def _convertible(pick: Pick, to: DType, *shape: int) -> Tensor:
    source = pick.dtype
    if source.kind == "string":
        pick.assume(to.kind == "string" or (to.kind != "bool" and to.bits >= 8 and to.name != "float8e8m0"))
        numbers = whole(pick, *shape, low=-100 * (to.kind != "uint"), high=100)
        return pick.of(np.asarray(numbers / 8 if to.is_float else numbers).astype(str))
    if source.kind == "bool":
        pick.assume(to.kind != "string" and to.name != "float8e8m0")  # neither has a word for false
        return pick(*shape)
    if to.name == "float8e8m0":
        return pick(*shape, low=1)
    if source.is_float and to.is_integer:
        margin = 1 - 2**-3 if source.bits <= 16 else 1 - 2**-20  # so that rounding to the source stays in range
        x = pick(*shape, low=to.min * margin, high=to.max * margin)
        x = pick.of(np.trunc(x.astype(np.float64))) if to.bits < 8 else x
        pick.assume(np.all((to.min <= x.astype(np.float64)) & (x.astype(np.float64) <= to.max)))
        return np.asarray(x)
    return pick(*shape, finite=to.bits < 8 or source.bits < 16)


@generator("Cast", "CastLike")
def cast(pick: Pick) -> Sample:
    shape, to = pick.shape(), pick.dtype_for("T2")
    x = _convertible(pick, to, *shape)
    saturate = pick.option("saturate", 0, 1) if to.is_float and to.bits == 8 else None
    round_mode = pick.option("round_mode", "up", "down", "nearest") if to.name == "float8e8m0" else None
    if pick.op == "CastLike":
        return Sample("random", x, pick.as_type(to)(*pick.shape(max_rank=2)), saturate=saturate, round_mode=round_mode)
    return Sample(
        "random", x, to=to.onnx.upper() if pick.version == 1 else to, saturate=saturate, round_mode=round_mode
    )


@generator("BitCast")
def bit_cast(pick: Pick) -> Sample:
    """Most bytes are no boolean."""
    alike = [to for to in pick.choices("T2") if to.bits == pick.dtype.bits and to.kind != "bool"]
    return Sample("random", anything(pick, *pick.shape()), to=pick.one_of(*alike))
