"""Shifting the bits of integers."""

import numpy as np

from workbench.kit import Pick, Sample, Tensor, generator

from .broadcasting import binary
from .parts import whole


@generator("BitShift")
def bit_shift(pick: Pick) -> Sample:
    """Before opset 28, the standard does not say what a shift by the whole width leaves."""
    beyond = 3 if pick.version >= 28 else 0

    def amounts(*shape: int) -> Tensor:
        return pick.of(np.asarray(whole(pick, *shape, low=0, high=pick.dtype.bits - 1 + beyond)))

    return binary(pick, pick, amounts, direction=pick.one_of("LEFT", "RIGHT"))
